// Places a vertex when the first edge reaches it instead of the last.
#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    vector<vector<int>> adj(n + 1);
    vector<int> waiting(n + 1), order;
    while (m--) {
        int u, v;
        scanf("%d %d", &u, &v);
        adj[u].push_back(v);
        waiting[v]++;
    }
    for (int v = 1; v <= n; v++)
        if (waiting[v] == 0)
            order.push_back(v);
    for (size_t i = 0; i < order.size(); i++)
        for (int v : adj[order[i]])
            if (waiting[v] > 0) {
                waiting[v] = 0;
                order.push_back(v);
            }
    if ((int)order.size() < n) {
        puts("-1");
        return 0;
    }
    for (int v : order)
        printf("%d ", v);
    puts("");
}
