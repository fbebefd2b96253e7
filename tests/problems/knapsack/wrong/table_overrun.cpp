// Makes the table one entry too short, so best[capacity] lies past its end.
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
    vector<long long> best(capacity);
    for (auto [weight, value] : items)
        for (int c = capacity; c >= weight; c--)
            best[c] = max(best[c], best[c - weight] + value);
    printf("%lld\n", best[capacity]);
}
