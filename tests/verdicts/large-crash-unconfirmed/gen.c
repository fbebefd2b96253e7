#include <stdio.h>
#include <stdlib.h>
int main(int argc, char **argv) {
    srand(atoi(argv[1]));
    int n = rand() % 8 == 7 ? 100 : rand() % 12 + 1;
    printf("%d\n", n);
    for (int i = 1; i <= n; i++)
        printf("%d%c", rand() % 100 + 1, i < n ? ' ' : '\n');
}
