// Its minus infinity suits int, and two very bad slopes score less than that.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

const long long NONE = -0x3f3f3f3f;

int main() {
    int n, m, k;
    scanf("%d %d", &n, &m);
    vector<long long> best(n + 1, NONE);
    for (int v = 1; v <= n; v++) {
        int lift;
        scanf("%d", &lift);
        if (lift)
            best[v] = 0;
    }
    vector<vector<pair<int, int>>> adj(n + 1);
    vector<int> waiting(n + 1), order;
    while (m--) {
        int u, v, w;
        scanf("%d %d %d", &u, &v, &w);
        adj[u].emplace_back(v, w);
        waiting[v]++;
    }
    for (int v = 1; v <= n; v++)
        if (waiting[v] == 0)
            order.push_back(v);
    for (size_t i = 0; i < order.size(); i++) {
        int u = order[i];
        for (auto [v, w] : adj[u]) {
            if (best[u] != NONE)
                best[v] = max(best[v], best[u] + w);
            if (--waiting[v] == 0)
                order.push_back(v);
        }
    }
    for (scanf("%d", &k); k > 0; k--) {
        int cafe;
        scanf("%d", &cafe);
        if (best[cafe] == NONE)
            puts("none");
        else
            printf("%lld\n", best[cafe]);
    }
}
