// Does not skip stale heap entries, so a vertex that improves often has its edges scanned as often.
#include <climits>
#include <cstdio>
#include <functional>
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
    using Entry = pair<long long, int>;
    priority_queue<Entry, vector<Entry>, greater<>> heap;
    dist[1] = 0;
    heap.emplace(0, 1);
    while (!heap.empty()) {
        int u = heap.top().second;
        heap.pop();
        for (auto [v, w] : adj[u])
            if (dist[u] + w < dist[v]) {
                dist[v] = dist[u] + w;
                heap.emplace(dist[v], v);
            }
    }
    for (int v = 1; v <= n; v++)
        printf("%lld%c", dist[v] < LLONG_MAX ? dist[v] : -1, v < n ? ' ' : '\n');
}
