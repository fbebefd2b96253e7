#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
    int n;
    scanf("%d", &n);
    std::vector<int> a(n);
    for (int &x : a)
        scanf("%d", &x);
    std::sort(a.begin(), a.end());
    long long pairs = 0, run = 0;
    for (int i = 1; i < n; i++) {
        run = a[i] == a[i - 1] ? run + 1 : 0;
        pairs += run;
    }
    printf("%lld\n", pairs);
}
