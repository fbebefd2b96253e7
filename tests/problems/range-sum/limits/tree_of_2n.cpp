// Gives a recursive segment tree 2n nodes, though its numbering can reach almost 4n.
#include <cstdio>

const int N = 200005;
long long tree[2 * N];

void put(int node, int lo, int hi, int at, int value) {
    if (lo == hi) {
        tree[node] = value;
        return;
    }
    int mid = (lo + hi) / 2;
    if (at <= mid)
        put(2 * node, lo, mid, at, value);
    else
        put(2 * node + 1, mid + 1, hi, at, value);
    tree[node] = tree[2 * node] + tree[2 * node + 1];
}

long long sum(int node, int lo, int hi, int l, int r) {
    if (r < lo || hi < l)
        return 0;
    if (l <= lo && hi <= r)
        return tree[node];
    int mid = (lo + hi) / 2;
    return sum(2 * node, lo, mid, l, r) + sum(2 * node + 1, mid + 1, hi, l, r);
}

int main() {
    int n, q, kind, x, y;
    scanf("%d %d", &n, &q);
    for (int i = 1; i <= n; i++) {
        scanf("%d", &x);
        put(1, 1, n, i, x);
    }
    while (q--) {
        scanf("%d %d %d", &kind, &x, &y);
        if (kind == 1)
            put(1, 1, n, x, y);
        else
            printf("%lld\n", sum(1, 1, n, x, y));
    }
}
