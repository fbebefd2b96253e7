// Uses the default priority_queue, which hands out the farthest vertex first.
#include <climits>
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    vector<vector<pair<int, int>>> adj(n + 1);
    while (m--) {
        int u, v, w;
        scanf("%d %d %d", &u, &v, &w);
        adj[u].emplace_back(v, w);
    }
    vector<long long> dist(n + 1, LLONG_MAX);
    vector<bool> done(n + 1);
    using Entry = pair<long long, int>;
    priority_queue<Entry> heap;
    dist[1] = 0;
    heap.emplace(0, 1);
    while (!heap.empty()) {
        int u = heap.top().second;
        heap.pop();
        if (done[u])
            continue;
        done[u] = true;
        for (auto [v, w] : adj[u])
            if (dist[u] + w < dist[v]) {
                dist[v] = dist[u] + w;
                heap.emplace(dist[v], v);
            }
    }
    for (int v = 1; v <= n; v++)
        printf("%lld%c", done[v] ? dist[v] : -1, v < n ? ' ' : '\n');
}
