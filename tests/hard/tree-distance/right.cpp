#include <cstdio>
#include <utility>
#include <vector>
const int N = 150005;
std::vector<int> adj[N];
int parent[N], jump[N], depth[N];

int main() {
    int n, q;
    scanf("%d %d", &n, &q);
    for (int i = 1, u, v; i < n; i++) {
        scanf("%d %d", &u, &v);
        adj[u].push_back(v);
        adj[v].push_back(u);
    }
    std::vector<int> order{1};
    parent[1] = jump[1] = 1;
    for (int i = 0; i < n; i++) {
        int u = order[i], j = jump[u];
        for (int v : adj[u]) {
            if (v == parent[u])
                continue;
            parent[v] = u;
            depth[v] = depth[u] + 1;
            jump[v] = depth[u] - depth[j] == depth[j] - depth[jump[j]] ? jump[j] : u;
            order.push_back(v);
        }
    }
    while (q--) {
        int a, b;
        scanf("%d %d", &a, &b);
        int both = depth[a] + depth[b];
        if (depth[a] < depth[b])
            std::swap(a, b);
        while (depth[a] > depth[b])
            a = depth[jump[a]] >= depth[b] ? jump[a] : parent[a];
        while (a != b) {
            if (jump[a] != jump[b])
                a = jump[a], b = jump[b];
            else
                a = parent[a], b = parent[b];
        }
        printf("%d\n", both - 2 * depth[a]);
    }
}
