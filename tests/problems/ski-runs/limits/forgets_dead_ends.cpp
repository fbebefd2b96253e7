// The memo cannot tell "unreachable" from "not computed", so it walks every path that has no lift.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

const long long NONE = -1000000000000000000LL;
const int N = 100005;
vector<pair<int, int>> into[N];
long long memo[N];
int lift[N];

long long best(int v) {
    if (memo[v] != NONE)
        return memo[v];
    long long result = lift[v] ? 0 : NONE;
    for (auto [u, w] : into[v])
        if (long long score = best(u); score != NONE)
            result = max(result, score + w);
    return memo[v] = result;
}

int main() {
    int n, m, k, u, v, w;
    scanf("%d %d", &n, &m);
    for (v = 1; v <= n; v++) {
        scanf("%d", &lift[v]);
        memo[v] = NONE;
    }
    while (m--) {
        scanf("%d %d %d", &u, &v, &w);
        into[v].emplace_back(u, w);
    }
    for (scanf("%d", &k); k > 0; k--) {
        scanf("%d", &v);
        if (best(v) == NONE)
            puts("none");
        else
            printf("%lld\n", best(v));
    }
}
