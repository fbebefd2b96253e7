#include <cstdio>
#include <queue>
#include <vector>
using namespace std;
typedef long long ll;

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    vector<vector<pair<int, int>>> adj(n + 1);
    while (m--) {
        int u, v, w;
        scanf("%d %d %d", &u, &v, &w);
        adj[u].push_back({v, w});
    }
    vector<ll> dist(n + 1, -1);
    priority_queue<pair<ll, int>> heap;
    heap.push({0, 1});
    while (!heap.empty()) {
        auto [d, u] = heap.top();
        heap.pop();
        if (dist[u] >= 0)
            continue;
        dist[u] = -d;
        for (auto [v, w] : adj[u])
            if (dist[v] < 0)
                heap.push({d - w, v});
    }
    for (int v = 1; v <= n; v++)
        printf("%lld%c", dist[v], v == n ? '\n' : ' ');
}
