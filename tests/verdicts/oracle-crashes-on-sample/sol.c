// The number of different values. Wrong: values that are 64 apart count as one.
#include <stdio.h>
int n, x, count, seen[64];
int main(void) {
    scanf("%d", &n);
    while (n--) {
        scanf("%d", &x);
        if (!seen[x & 63]++)
            count++;
    }
    printf("%d\n", count);
}
