#include <cassert>
#include <cstdio>
#include <cstdlib>
#include <random>
// The C++ standard fixes this value.
void test_engine() {
    std::mt19937 engine;
    engine.discard(9999);
    assert(engine() == 4123659995u);
}
int main(int argc, char **argv) {
    test_engine();
    std::mt19937 rng(atoi(argv[1]));
    int n = rng() % 12 + 1;
    printf("%d\n", n);
    for (int i = 1; i <= n; i++)
        printf("%d%c", int(rng() % 100 + 1), i < n ? ' ' : '\n');
}
