// Handles the clearings in the order of their numbers, as if every slope led to a larger one.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

const long long NONE = -1000000000000000000LL;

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
    while (m--) {
        int u, v, w;
        scanf("%d %d %d", &u, &v, &w);
        adj[u].emplace_back(v, w);
    }
    for (int u = 1; u <= n; u++)
        for (auto [v, w] : adj[u])
            if (best[u] != NONE)
                best[v] = max(best[v], best[u] + w);
    for (scanf("%d", &k); k > 0; k--) {
        int cafe;
        scanf("%d", &cafe);
        if (best[cafe] == NONE)
            puts("none");
        else
            printf("%lld\n", best[cafe]);
    }
}
