// The second largest of n different numbers. Right, since they differ.
#include <stdio.h>
int n, x, first, second;
int main(void) {
    scanf("%d", &n);
    while (n--) {
        scanf("%d", &x);
        if (x > first)
            second = first, first = x;
        else if (x < first && x > second)
            second = x;
    }
    printf("%d\n", second);
}
