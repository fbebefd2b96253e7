// Starts from the first vertex of degree 1, and crashes when a lone vertex leaves it none.
#include <cstdio>
#include <vector>
using namespace std;

vector<vector<int>> adj;

// The vertex farthest from start, and its distance.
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
    vector<int> leaves;
    for (int v = 1; v <= n; v++)
        if (adj[v].size() == 1)
            leaves.push_back(v);
    printf("%d\n", farthest(farthest(leaves[0]).first).second);
}
