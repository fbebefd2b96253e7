// Stops the inner loop one step early, so the chosen items can never fill the knapsack exactly.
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
        for (int c = capacity; c > weight; c--)
            best[c] = max(best[c], best[c - weight] + value);
    printf("%lld\n", best[capacity]);
}
