// Searches from every leaf, which is quadratic unless the tree is nearly a path.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

vector<vector<int>> adj;

pair<int, int> farthest(int start) {
    vector<int> dist(adj.size(), -1), order{start};
    dist[start] = 0;
    for (size_t i = 0; i < order.size(); i++) {
        int u = order[i];
        for (int v : adj[u])
            if (dist[v] < 0) {
                dist[v] = dist[u] + 1;
                order.push_back(v);
            }
    }
    return {order.back(), dist[order.back()]};
}

int main() {
    int n;
    scanf("%d", &n);
    adj.resize(n + 1);
    for (int i = 1; i < n; i++) {
        int u, v;
        scanf("%d %d", &u, &v);
        adj[u].push_back(v);
        adj[v].push_back(u);
    }
    int best = 0;
    for (int v = 1; v <= n; v++)
        if (adj[v].size() == 1)
            best = max(best, farthest(v).second);
    printf("%d\n", best);
}
