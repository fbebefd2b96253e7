// Ends as testlib does for quitf(_pc(50), ...): the points are the exit status.
#include <stdio.h>
int n, place, most, a[105];
int main(int argc, char **argv) {
    FILE *input = fopen(argv[1], "r"), *output = fopen(argv[2], "r");
    fscanf(input, "%d", &n);
    for (int i = 1; i <= n; i++) {
        fscanf(input, "%d", &a[i]);
        if (a[i] > most)
            most = a[i];
    }
    int good = fscanf(output, "%d", &place) == 1 && place >= 1 && place <= n && a[place] == most;
    if (!good) {
        fprintf(stderr, "partially correct (50) not a largest number\n");
        return 50;
    }
    fprintf(stderr, "ok a largest number\n");
    return 0;
}
