// The second largest of n different numbers.
#include <stdio.h>
#include <stdlib.h>
int n, a[10];
int falling(const void *x, const void *y) {
    return *(int *)y - *(int *)x;
}
int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        scanf("%d", &a[i]);
    qsort(a, n, sizeof *a, falling);
    printf("%d\n", a[1]);
}
