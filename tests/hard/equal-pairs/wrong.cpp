// std::unordered_map is keyed by the input, so multiples of its bucket count all fall into one
// chain.
#include <cstdio>
#include <unordered_map>
using namespace std;

int main() {
    int n;
    scanf("%d", &n);
    unordered_map<int, int> cnt;
    long long ans = 0;
    for (int i = 0; i < n; i++) {
        int x;
        scanf("%d", &x);
        ans += cnt[x]++;
    }
    printf("%lld\n", ans);
}
