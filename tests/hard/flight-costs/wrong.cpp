// SPFA goes over a chain again and again when the start also has dearer direct edges to it, listed
// from the far end.
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;
typedef long long ll;
const int N = 100005;
const ll INF = 1e18;
vector<pair<int, int>> g[N];
ll dis[N];
bool inq[N];

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 0; i < m; i++) {
        int u, v, w;
        scanf("%d %d %d", &u, &v, &w);
        g[u].push_back({v, w});
    }
    for (int i = 2; i <= n; i++)
        dis[i] = INF;
    queue<int> q;
    q.push(1);
    while (!q.empty()) {
        int u = q.front();
        q.pop();
        inq[u] = false;
        for (auto &e : g[u]) {
            int v = e.first;
            if (dis[u] + e.second < dis[v]) {
                dis[v] = dis[u] + e.second;
                if (!inq[v])
                    inq[v] = true, q.push(v);
            }
        }
    }
    for (int i = 1; i <= n; i++)
        printf("%lld%c", dis[i] == INF ? -1 : dis[i], i == n ? '\n' : ' ');
}
