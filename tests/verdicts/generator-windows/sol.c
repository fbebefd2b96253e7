// The sum of n numbers. Wrong from n = 8 on: a[i + 6] stands twice.
#include <stdio.h>
int n, a[105];
int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        scanf("%d", &a[i]);
    int sum = 0, i = 0;
    for (; i + 8 <= n; i += 8)
        sum += a[i] + a[i + 1] + a[i + 2] + a[i + 3] + a[i + 4] + a[i + 5] + a[i + 6] + a[i + 6];
    for (; i < n; i++)
        sum += a[i];
    printf("%d\n", sum);
}
