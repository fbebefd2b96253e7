#include <array>
#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    vector<array<int, 3>> edges(m);
    for (auto &[u, v, w] : edges)
        scanf("%d %d %d", &u, &v, &w);
    vector<long long> dist(n + 1, -1);
    dist[1] = 0;
    for (int round = 0; round < n; round++)
        for (auto [u, v, w] : edges)
            if (dist[u] >= 0 && (dist[v] < 0 || dist[u] + w < dist[v]))
                dist[v] = dist[u] + w;
    for (int v = 1; v <= n; v++)
        printf("%lld%c", dist[v], v < n ? ' ' : '\n');
}
