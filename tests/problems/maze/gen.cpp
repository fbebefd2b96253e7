#include <cstdio>
#include <cstdlib>

int rnd(int l, int r) {
    return l + rand() % (r - l + 1);
}

int main(int, char **argv) {
    srand(atoi(argv[1]));
    int rows = rnd(1, 10);
    int cols = rnd(1, 10);
    printf("%d %d\n", rows, cols);
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            bool corner = (r == 0 && c == 0) || (r == rows - 1 && c == cols - 1);
            putchar(!corner && rnd(1, 4) == 1 ? '#' : '.');
        }
        putchar('\n');
    }
}
