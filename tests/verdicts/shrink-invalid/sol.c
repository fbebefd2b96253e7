// The second largest of n different numbers. Wrong if it comes after the largest.
#include <stdio.h>
int n, x, first, second;
int main(void) {
    scanf("%d", &n);
    while (n--) {
        scanf("%d", &x);
        if (x > first)
            second = first, first = x;
    }
    printf("%d\n", second);
}
