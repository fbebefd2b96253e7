#include <cstdio>
#include <cstdlib>
#include <random>
using namespace std;

// Usage: gen max_n seed
int main(int, char **argv) {
    // Seeded directly, this engine starts with nearly the same number for all small seeds.
    seed_seq seed{atoi(argv[2])};
    default_random_engine rng(seed);
    int n = uniform_int_distribution<int>(2, atoi(argv[1]))(rng);
    uniform_real_distribution<double> coordinate(-100, 100);
    printf("%d\n", n);
    for (int i = 0; i < n; i++) {
        double x = coordinate(rng);
        double y = coordinate(rng);
        printf("%.3f %.3f\n", x, y);
    }
}
