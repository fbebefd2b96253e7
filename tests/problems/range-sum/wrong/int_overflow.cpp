// Keeps sums in int, which three large numbers overflow.
#include <cstdio>

int n, a[200005];
int tree[200005];

void add(int i, int change) {
    for (; i <= n; i += i & -i)
        tree[i] += change;
}

int prefix(int i) {
    int sum = 0;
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
            printf("%d\n", prefix(y) - prefix(x - 1));
        }
    }
}
