#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
    srand(time(0));
    int n = rand() % 12 + 1;
    printf("%d\n", n);
    for (int i = 1; i <= n; i++)
        printf("%d%c", rand() % 100 + 1, i < n ? ' ' : '\n');
}
