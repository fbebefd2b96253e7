// Starts from the leaf with the smallest number, which need not end a longest path.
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
    int leaf = 1;
    while (adj[leaf].size() > 1)
        leaf++;
    printf("%d\n", farthest(leaf).second);
}
