// The least difference between two teams. The statement promises an even total.
#include <stdio.h>
#include <stdlib.h>
int n, total, a[105];
int go(int i, int difference) {
    if (i == n)
        return abs(difference);
    int left = go(i + 1, difference + a[i]), right = go(i + 1, difference - a[i]);
    return left < right ? left : right;
}
int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        scanf("%d", &a[i]), total += a[i];
    if (total % 2)
        return 77;
    printf("%d\n", go(0, 0));
}
