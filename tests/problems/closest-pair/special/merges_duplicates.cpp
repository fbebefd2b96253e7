// Removes repeated points before the sweep, and so misses the distance 0.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <set>
#include <vector>
using namespace std;

int main() {
    int n;
    scanf("%d", &n);
    vector<pair<double, double>> p(n);
    for (auto &[x, y] : p)
        scanf("%lf %lf", &x, &y);
    sort(p.begin(), p.end());
    p.erase(unique(p.begin(), p.end()), p.end());
    double best = 1e9;
    set<pair<double, double>> strip; // (y, x) of the points at most best to the left
    int oldest = 0;
    for (auto [x, y] : p) {
        for (; x - p[oldest].first > best; oldest++)
            strip.erase({p[oldest].second, p[oldest].first});
        auto it = strip.lower_bound({y - best, -1e9});
        for (; it != strip.end() && it->first <= y + best; ++it)
            best = min(best, hypot(x - it->second, y - it->first));
        strip.emplace(y, x);
    }
    printf("%.8f\n", best);
}
