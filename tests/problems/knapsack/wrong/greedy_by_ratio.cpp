// Takes the items in order of value per weight, which is right only if they can be cut.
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
    sort(items.begin(), items.end(),
         [](auto a, auto b) { return 1LL * a.second * b.first > 1LL * b.second * a.first; });
    long long total = 0;
    for (auto [weight, value] : items)
        if (weight <= capacity) {
            capacity -= weight;
            total += value;
        }
    printf("%lld\n", total);
}
