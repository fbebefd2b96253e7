#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    int n;
    std::cin >> n;
    std::vector<long long> values(n);
    for (long long &value : values)
        std::cin >> value;
    long long best = values[0], ending = 0;
    for (const long long value : values) {
        ending = std::max(ending, 0LL) + value;
        best = std::max(best, ending);
    }
    std::cout << best << '\n';
}
