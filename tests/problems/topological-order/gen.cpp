#include <cstdio>
#include <cstdlib>
#include <utility>
using namespace std;

int main(int, char **argv) {
    freopen("in.txt", "w", stdout);
    srand(atoi(argv[1]));
    int n = rand() % 19 + 2;
    int m = rand() % 25 + 1;
    int order[20];
    for (int i = 0; i < n; i++) {
        order[i] = i + 1;
        swap(order[i], order[rand() % (i + 1)]);
    }
    printf("%d %d\n", n, m);
    while (m--) {
        // NOLINTNEXTLINE(clang-analyzer-core.DivideZero): rand() is never negative, so n >= 2
        int to = rand() % (n - 1) + 1;
        int from = rand() % to;
        if (rand() % 40 == 0) // now and then a backward edge, which may close a cycle
            swap(from, to);
        printf("%d %d\n", order[from], order[to]);
    }
}
