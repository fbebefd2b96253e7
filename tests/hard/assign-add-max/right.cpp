#include <algorithm>
#include <cstdio>
typedef long long ll;
const int N = 100005;
ll best[4 * N], tag[4 * N];
bool assigned[4 * N];

void apply(int v, bool assign, ll x) {
    if (assign)
        assigned[v] = true, best[v] = tag[v] = x;
    else
        best[v] += x, tag[v] += x;
}

void build(int v, int lo, int hi) {
    if (lo == hi) {
        scanf("%lld", &best[v]);
        return;
    }
    int mid = (lo + hi) / 2;
    build(2 * v, lo, mid);
    build(2 * v + 1, mid + 1, hi);
    best[v] = std::max(best[2 * v], best[2 * v + 1]);
}

ll visit(int v, int lo, int hi, int l, int r, int type, ll x) {
    if (r < lo || hi < l)
        return -(1LL << 62);
    if (l <= lo && hi <= r) {
        if (type != 3)
            apply(v, type == 1, x);
        return best[v];
    }
    apply(2 * v, assigned[v], tag[v]);
    apply(2 * v + 1, assigned[v], tag[v]);
    assigned[v] = false, tag[v] = 0;
    int mid = (lo + hi) / 2;
    ll res = std::max(visit(2 * v, lo, mid, l, r, type, x),
                      visit(2 * v + 1, mid + 1, hi, l, r, type, x));
    best[v] = std::max(best[2 * v], best[2 * v + 1]);
    return res;
}

int main() {
    int n, q;
    scanf("%d %d", &n, &q);
    build(1, 1, n);
    while (q--) {
        int type, l, r;
        ll x = 0;
        scanf("%d %d %d", &type, &l, &r);
        if (type != 3)
            scanf("%lld", &x);
        ll res = visit(1, 1, n, l, r, type, x);
        if (type == 3)
            printf("%lld\n", res);
    }
}
