#include <cstdint>
#include <cstdio>
#include <cstdlib>

uint64_t state;

// A number from 1 to top.
int roll(int top) {
    state ^= state << 13;
    state ^= state >> 7;
    state ^= state << 17;
    return (int)(state % top) + 1;
}

int main(int, char **argv) {
    state = strtoull(argv[1], nullptr, 10) * 0x9E3779B97F4A7C15ULL | 1;
    int n = roll(15);
    int capacity = roll(60);
    printf("%d %d\n", n, capacity);
    for (int i = 0; i < n; i++) {
        int weight = roll(30);
        int value = roll(100);
        printf("%d %d\n", weight, value);
    }
}
