#include <cstdio>
#include <utility>
#include <vector>
using namespace std;

const int N = 100005;
vector<int> adj[N];
int parent[N], depth[N], leader[N];

int find(int v) {
    while (leader[v] != v)
        v = leader[v] = leader[leader[v]];
    return v;
}

int main() {
    int n, m, q;
    scanf("%d %d %d", &n, &m, &q);
    vector<pair<int, int>> edges(m);
    for (auto &[u, v] : edges) {
        scanf("%d %d", &u, &v);
        adj[u].push_back(v);
        adj[v].push_back(u);
    }
    vector<int> order{1};
    depth[1] = 1;
    for (int i = 0; i < n; i++) {
        int u = order[i];
        leader[u] = u;
        for (int v : adj[u])
            if (!depth[v]) {
                depth[v] = depth[u] + 1;
                parent[v] = u;
                order.push_back(v);
            }
    }
    int bridges = n - 1;
    // An edge outside the spanning tree closes a cycle, which shrinks to one vertex.
    for (auto [u, v] : edges)
        if (parent[u] != v && parent[v] != u)
            while ((u = find(u)) != (v = find(v))) {
                if (depth[u] < depth[v])
                    swap(u, v);
                leader[u] = parent[u];
                bridges--;
            }
    while (q--) {
        char kind[8];
        int a, b;
        scanf("%7s", kind);
        if (kind[0] == 'C') {
            printf("%d\n", bridges);
        } else if (kind[0] == 'E') {
            scanf("%d", &a);
            puts(find(edges[a - 1].first) != find(edges[a - 1].second) ? "YES" : "NO");
        } else {
            scanf("%d %d", &a, &b);
            puts(find(a) == find(b) ? "YES" : "NO");
        }
    }
}
