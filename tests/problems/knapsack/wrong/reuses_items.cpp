// Fills the table upwards, so an item can be taken many times.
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
    vector<long long> best(capacity + 1);
    for (auto [weight, value] : items)
        for (int c = weight; c <= capacity; c++)
            best[c] = max(best[c], best[c - weight] + value);
    printf("%lld\n", best[capacity]);
}
