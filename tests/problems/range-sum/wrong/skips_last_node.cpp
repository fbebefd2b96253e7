// Stops updating the tree before node n instead of after it.
#include <cstdio>

int n, a[200005];
long long tree[200005];

void add(int i, int change) {
    for (; i < n; i += i & -i)
        tree[i] += change;
}

long long prefix(int i) {
    long long sum = 0;
    for (; i > 0; i -= i & -i)
        sum += tree[i];
    return sum;
}

int main() {
    int q;
    scanf("%d %d", &n, &q);
    for (int i = 1; i <= n; i++) {
        scanf("%d", &a[i]);
        add(i, a[i]);
    }
    while (q--) {
        int kind, x, y;
        scanf("%d %d %d", &kind, &x, &y);
        if (kind == 1) {
            add(x, y - a[x]);
            a[x] = y;
        } else {
            printf("%lld\n", prefix(y) - prefix(x - 1));
        }
    }
}
