#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n, q;
    scanf("%d %d", &n, &q);
    vector<pair<long long, long long>> posts(n);
    for (auto &[x, y] : posts)
        scanf("%lld %lld", &x, &y);
    while (q--) {
        long long ax, ay, bx, by, best = 0;
        char side;
        scanf("%lld %lld %lld %lld %c", &ax, &ay, &bx, &by, &side);
        for (auto [x, y] : posts) {
            long long area = (bx - ax) * (y - ay) - (by - ay) * (x - ax);
            best = max(best, side == 'L' ? area : -area);
        }
        printf("%lld\n", best);
    }
}
