// Written for Windows, where RAND_MAX is 32767 and the product fits an int.
#include <stdio.h>
#include <stdlib.h>
int main(int argc, char **argv) {
    srand(atoi(argv[1]));
    int n = rand() % 10 + 1;
    printf("%d\n", n);
    for (int i = 1; i <= n; i++)
        printf("%d%c", rand() * rand() % 1000000 + 1, i < n ? ' ' : '\n');
}
