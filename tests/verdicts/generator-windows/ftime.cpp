#include <stdio.h>
#include <stdlib.h>
#include <sys/timeb.h>
int main(void) {
    struct _timeb now;
    _ftime(&now);
    srand(now.millitm);
    int n = rand() % 12 + 1;
    printf("%d\n", n);
    for (int i = 1; i <= n; i++)
        printf("%d%c", rand() % 100 + 1, i < n ? ' ' : '\n');
}
