#include <cstdio>
#include <numeric>
#include <vector>
using namespace std;

int main() {
    int n, q;
    scanf("%d %d", &n, &q);
    vector<int> a(n);
    for (int &x : a)
        scanf("%d", &x);
    bool asked = false;
    while (q--) {
        int kind, x, y;
        scanf("%d %d %d", &kind, &x, &y);
        asked |= kind == 2;
        if (kind == 1)
            a[x - 1] = y;
        else
            printf("%lld\n", accumulate(a.begin() + x - 1, a.begin() + y, 0LL));
    }
    if (!asked)
        return 77; // the input breaks the promise of a query of kind 2
}
