#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n, capacity;
    scanf("%d %d", &n, &capacity);
    vector<pair<int, int>> items(n);
    for (auto &[weight, value] : items)
        scanf("%d %d", &weight, &value);
    long long best = 0;
    for (int mask = 0; mask < 1 << n; mask++) {
        long long weight = 0, value = 0;
        for (int i = 0; i < n; i++)
            if (mask >> i & 1) {
                weight += items[i].first;
                value += items[i].second;
            }
        if (weight <= capacity)
            best = max(best, value);
    }
    printf("%lld\n", best);
}
