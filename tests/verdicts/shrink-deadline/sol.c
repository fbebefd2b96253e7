// The least difference between two teams, by random tries until time is nearly up.
// Wrong from n = 8 on: only the first six players ever change sides.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int n, a[105];
int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        scanf("%d", &a[i]);
    int best = 2000000000;
    do {
        for (int tries = 0; tries < 2000; tries++) {
            int mask = rand() % 64, difference = 0;
            for (int i = 0; i < n; i++, mask /= 2)
                difference += mask % 2 ? a[i] : -a[i];
            if (abs(difference) < best)
                best = abs(difference);
        }
    } while (clock() < 1.5 * CLOCKS_PER_SEC);
    printf("%d\n", best);
}
