#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    int n;
    std::cin >> n;
    std::vector<long long> values(n);
    for (long long &value : values)
        std::cin >> value;
    long long best = values[0];
    for (int first = 0; first < n; first++) {
        long long sum = 0;
        for (int last = first; last < n; last++)
            best = std::max(best, sum += values[last]);
    }
    std::cout << best << '\n';
}
