// The largest sum of a subarray. Misread: the statement does not allow the empty one.
#include <stdio.h>
int n, x, here, best;
int main(void) {
    scanf("%d", &n);
    while (n--) {
        scanf("%d", &x);
        here = here + x > 0 ? here + x : 0;
        if (here > best)
            best = here;
    }
    printf("%d\n", best);
}
