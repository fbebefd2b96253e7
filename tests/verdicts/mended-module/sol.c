// The largest of n positive numbers.
#include <stdio.h>
int n, x, best;
int main(void) {
    scanf("%d", &n);
    while (n--) {
        scanf("%d", &x);
        if (x > best)
            best = x;
    }
    printf("%d\n", best);
}
