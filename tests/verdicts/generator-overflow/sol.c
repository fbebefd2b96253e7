// The number of different values, which are from 1 to 10^6.
#include <stdio.h>
int n, x, count, seen[1000001];
int main(void) {
    scanf("%d", &n);
    while (n--) {
        scanf("%d", &x);
        if (!seen[x]++)
            count++;
    }
    printf("%d\n", count);
}
