// Prunes by x alone, which is quadratic when the points crowd onto a vertical line.
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n;
    scanf("%d", &n);
    vector<pair<double, double>> p(n);
    for (auto &[x, y] : p)
        scanf("%lf %lf", &x, &y);
    sort(p.begin(), p.end());
    double best = 1e9;
    for (int i = 0; i < n; i++)
        for (int j = i + 1; j < n && p[j].first - p[i].first < best; j++)
            best = min(best, hypot(p[i].first - p[j].first, p[i].second - p[j].second));
    printf("%.8f\n", best);
}
