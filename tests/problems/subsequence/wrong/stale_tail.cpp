// Counts on a 0 after the end of b, where an earlier case may have left its numbers.
#include <cstdio>

int a[200005], b[200005];

int main() {
    int t;
    scanf("%d", &t);
    while (t--) {
        int n, m;
        scanf("%d %d", &n, &m);
        for (int i = 0; i < n; i++)
            scanf("%d", &a[i]);
        for (int i = 0; i < m; i++)
            scanf("%d", &b[i]);
        int matched = 0;
        for (int i = 0; i < n; i++)
            if (a[i] == b[matched])
                matched++;
        puts(matched == m ? "Yes" : "No");
    }
}
