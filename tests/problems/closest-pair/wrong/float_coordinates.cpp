// Computes in float, which loses too many digits when close points lie far from the origin.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <set>
#include <vector>
using namespace std;

int main() {
    int n;
    scanf("%d", &n);
    vector<pair<float, float>> p(n);
    for (auto &[x, y] : p)
        scanf("%f %f", &x, &y);
    sort(p.begin(), p.end());
    float best = 1e9;
    set<pair<float, float>> strip; // (y, x) of the points at most best to the left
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
