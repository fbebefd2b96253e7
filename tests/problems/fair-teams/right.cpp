#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

// Reads k players. Entry c lists, in order, the leads of a team that gets c of them.
vector<vector<long long>> leads(int k) {
    vector<int> a(k);
    for (int &x : a)
        scanf("%d", &x);
    vector<vector<long long>> result(k + 1);
    for (int mask = 0; mask < 1 << k; mask++) {
        long long lead = 0;
        for (int i = 0; i < k; i++)
            lead += mask >> i & 1 ? a[i] : -a[i];
        result[__builtin_popcount(mask)].push_back(lead);
    }
    for (auto &list : result)
        sort(list.begin(), list.end());
    return result;
}

int main() {
    int n;
    while (scanf("%d", &n) == 1) {
        auto low = leads(n / 2);
        auto high = leads(n / 2);
        long long best = 1000000000000000000LL;
        for (int c = 0; c <= n / 2; c++) {
            auto &rest = high[n / 2 - c];
            for (long long lead : low[c]) {
                // The teams can swap names, so the first may be taken to be no weaker.
                auto it = lower_bound(rest.begin(), rest.end(), -lead);
                if (it != rest.end())
                    best = min(best, lead + *it);
            }
        }
        printf("%lld\n", best);
    }
}
