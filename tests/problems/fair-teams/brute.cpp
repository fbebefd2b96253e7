#include <algorithm>
#include <cstdio>
#include <cstdlib>
using namespace std;

int n;
int a[25];

long long go(int i, int taken, long long lead) {
    if (i == n)
        return taken * 2 == n ? llabs(lead) : 1000000000000000000LL;
    return min(go(i + 1, taken + 1, lead + a[i]), go(i + 1, taken, lead - a[i]));
}

int main() {
    while (scanf("%d", &n) == 1) {
        for (int i = 0; i < n; i++)
            scanf("%d", &a[i]);
        printf("%lld\n", go(0, 0, 0));
    }
}
