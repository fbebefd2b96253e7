// Rerooting divides by a child's count plus one with a modular inverse, which fails when that
// number is 0 modulo 10^9+7.
#include <cstdio>
typedef long long ll;
const ll MOD = 1000000007;
const int N = 200005;
int par[N];
ll dp[N], ans[N];

ll power(ll b, ll e) {
    ll r = 1;
    for (b %= MOD; e; e >>= 1, b = b * b % MOD)
        if (e & 1)
            r = r * b % MOD;
    return r;
}

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 2; i <= n; i++)
        scanf("%d", &par[i]);
    for (int i = 1; i <= n; i++)
        dp[i] = 1;
    for (int i = n; i >= 2; i--)
        dp[par[i]] = dp[par[i]] * (dp[i] + 1) % MOD;
    ans[1] = dp[1];
    for (int i = 2; i <= n; i++) {
        ll rest = ans[par[i]] * power(dp[i] + 1, MOD - 2) % MOD;
        ans[i] = dp[i] * (rest + 1) % MOD;
    }
    for (int i = 1; i <= n; i++)
        printf("%lld%c", ans[i], i == n ? '\n' : ' ');
}
