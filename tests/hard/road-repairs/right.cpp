#include <cstdio>
const long long MOD = 1000000007;
const int N = 200005;
int par[N];
long long down[N], up[N], later[N], earlier[N];

int main() {
    int n;
    scanf("%d", &n);
    for (int v = 2; v <= n; v++)
        scanf("%d", &par[v]);
    for (int v = 1; v <= n; v++)
        down[v] = earlier[v] = 1;
    for (int v = n; v >= 2; v--) {
        later[v] = down[par[v]];
        down[par[v]] = down[par[v]] * (down[v] + 1) % MOD;
    }
    for (int v = 2; v <= n; v++) {
        int p = par[v];
        up[v] = (up[p] + 1) * earlier[p] % MOD * later[v] % MOD;
        earlier[p] = earlier[p] * (down[v] + 1) % MOD;
    }
    for (int v = 1; v <= n; v++)
        printf("%lld%c", down[v] * (up[v] + 1) % MOD, v == n ? '\n' : ' ');
}
