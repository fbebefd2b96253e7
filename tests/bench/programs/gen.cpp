#include <cstdlib>
#include <iostream>
#include <random>

int main(int, char **argv) {
    std::mt19937 random(std::atoi(argv[1]));
    const int n = std::uniform_int_distribution<int>(1, 20)(random);
    std::cout << n << '\n';
    for (int i = 0; i < n; i++)
        std::cout << std::uniform_int_distribution<int>(-100, 100)(random) << " \n"[i + 1 == n];
}
