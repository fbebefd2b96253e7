#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    vector<int> w(n), order(n), mark(n, -1);
    vector<vector<int>> adj(n);
    for (int i = 0; i < n; i++)
        scanf("%d", &w[i]), order[i] = i;
    while (m--) {
        int u, v;
        scanf("%d %d", &u, &v);
        adj[u - 1].push_back(v - 1);
        adj[v - 1].push_back(u - 1);
    }
    sort(order.begin(), order.end(), [&](int a, int b) { return w[a] > w[b]; });
    int best = -1;
    for (int u = 0; u < n; u++) {
        mark[u] = u;
        for (int v : adj[u])
            mark[v] = u;
        for (int v : order)
            if (mark[v] != u) {
                best = max(best, w[u] + w[v]);
                break;
            }
    }
    printf("%d\n", best);
}
