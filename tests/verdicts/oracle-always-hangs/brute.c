// Never ends: at the end of the input scanf gives -1, not 0.
#include <stdio.h>
int n, x;
unsigned sum;
int main(void) {
    scanf("%d", &n);
    while (scanf("%d", &x))
        sum += x;
    printf("%u\n", sum);
}
