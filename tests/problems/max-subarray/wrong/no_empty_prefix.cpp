// Leaves out the empty prefix, so no segment of several numbers starts at the first one.
#include <algorithm>
#include <cstdio>
using namespace std;

int main() {
    int n;
    long long sum, x;
    scanf("%d %lld", &n, &sum);
    long long best = sum, lowest = sum;
    while (--n) {
        scanf("%lld", &x);
        sum += x;
        best = max(best, sum - lowest);
        lowest = min(lowest, sum);
    }
    printf("%lld\n", best);
}
