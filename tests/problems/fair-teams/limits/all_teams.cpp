// Tries every team of the right size, which is too slow for many cases of 30 players.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>
using namespace std;

int main() {
    int n;
    while (scanf("%d", &n) == 1) {
        vector<int> a(n), sign(n, 1);
        for (int &x : a)
            scanf("%d", &x);
        fill(sign.begin(), sign.begin() + n / 2, -1);
        long long best = a.back();
        do {
            long long lead = 0;
            for (int i = 0; i < n; i++)
                lead += sign[i] * a[i];
            best = min(best, llabs(lead));
        } while (next_permutation(sign.begin() + 1, sign.end()));
        printf("%lld\n", best);
    }
}
