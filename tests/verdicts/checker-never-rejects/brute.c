// Any place of a largest number.
#include <stdio.h>
int n, a[105];
int main(void) {
    scanf("%d", &n);
    int best = 1;
    for (int i = 1; i <= n; i++) {
        scanf("%d", &a[i]);
        if (a[i] > a[best])
            best = i;
    }
    printf("%d\n", best);
}
