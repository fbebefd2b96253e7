#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
    (void)argc;
    srand(atoi(argv[1]));
    int n = rand() % 14 + 2;
    int m = rand() % 30 + 1;
    printf("%d %d\n", n, m);
    for (int i = 0; i < m; i++) {
        int u = rand() % n + 1;
        int v = rand() % n + 1;
        while (u == v)
            v = rand() % n + 1;
        printf("%d %d %d\n", u, v, rand() % 1000000000 + 1);
    }
    return 0;
}
