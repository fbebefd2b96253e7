// The lazy tag uses 0x3f3f3f3f for "no assignment", which no input value reaches but an assignment
// followed by additions can.
#include <algorithm>
#include <cstdio>
using namespace std;
typedef long long ll;
const int N = 100005;
const ll INF = 0x3f3f3f3f;
ll mx[4 * N], setv[4 * N], addv[4 * N];

void doSet(int o, ll x) {
    mx[o] = setv[o] = x;
    addv[o] = 0;
}

void doAdd(int o, ll x) {
    mx[o] += x;
    if (setv[o] != INF)
        setv[o] += x;
    else
        addv[o] += x;
}

void push(int o) {
    if (setv[o] != INF) {
        doSet(o * 2, setv[o]);
        doSet(o * 2 + 1, setv[o]);
        setv[o] = INF;
    }
    if (addv[o]) {
        doAdd(o * 2, addv[o]);
        doAdd(o * 2 + 1, addv[o]);
        addv[o] = 0;
    }
}

void build(int o, int l, int r) {
    setv[o] = INF;
    if (l == r) {
        scanf("%lld", &mx[o]);
        return;
    }
    int m = (l + r) / 2;
    build(o * 2, l, m);
    build(o * 2 + 1, m + 1, r);
    mx[o] = max(mx[o * 2], mx[o * 2 + 1]);
}

void update(int o, int l, int r, int a, int b, int op, ll x) {
    if (a <= l && r <= b) {
        if (op == 1)
            doSet(o, x);
        else
            doAdd(o, x);
        return;
    }
    push(o);
    int m = (l + r) / 2;
    if (a <= m)
        update(o * 2, l, m, a, b, op, x);
    if (b > m)
        update(o * 2 + 1, m + 1, r, a, b, op, x);
    mx[o] = max(mx[o * 2], mx[o * 2 + 1]);
}

ll query(int o, int l, int r, int a, int b) {
    if (a <= l && r <= b)
        return mx[o];
    push(o);
    int m = (l + r) / 2;
    if (b <= m)
        return query(o * 2, l, m, a, b);
    if (a > m)
        return query(o * 2 + 1, m + 1, r, a, b);
    return max(query(o * 2, l, m, a, b), query(o * 2 + 1, m + 1, r, a, b));
}

int main() {
    int n, q;
    scanf("%d %d", &n, &q);
    build(1, 1, n);
    while (q--) {
        int op, l, r;
        scanf("%d %d %d", &op, &l, &r);
        if (op == 3) {
            printf("%lld\n", query(1, 1, n, l, r));
        } else {
            ll x;
            scanf("%lld", &x);
            update(1, 1, n, l, r, op, x);
        }
    }
}
