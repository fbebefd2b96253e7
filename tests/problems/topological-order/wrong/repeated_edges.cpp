// Stores a repeated edge once but counts it in the in-degree every time.
#include <cstdio>
#include <set>
#include <vector>
using namespace std;

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    vector<set<int>> adj(n + 1);
    vector<int> waiting(n + 1), order;
    while (m--) {
        int u, v;
        scanf("%d %d", &u, &v);
        adj[u].insert(v);
        waiting[v]++;
    }
    for (int v = 1; v <= n; v++)
        if (waiting[v] == 0)
            order.push_back(v);
    for (size_t i = 0; i < order.size(); i++)
        for (int v : adj[order[i]])
            if (--waiting[v] == 0)
                order.push_back(v);
    if ((int)order.size() < n) {
        puts("-1");
        return 0;
    }
    for (int v : order)
        printf("%d ", v);
    puts("");
}
