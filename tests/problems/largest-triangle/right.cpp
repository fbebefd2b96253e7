#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

using Point = pair<long long, long long>;

long long cross(Point o, Point a, Point b) {
    return (a.first - o.first) * (b.second - o.second) -
           (a.second - o.second) * (b.first - o.first);
}

vector<Point> half_hull(const vector<Point> &posts) {
    vector<Point> hull;
    for (Point p : posts) {
        while (hull.size() > 1 && cross(hull[hull.size() - 2], hull.back(), p) <= 0)
            hull.pop_back();
        hull.push_back(p);
    }
    return hull;
}

int main() {
    int n, q;
    scanf("%d %d", &n, &q);
    vector<Point> posts(n);
    for (auto &[x, y] : posts)
        scanf("%lld %lld", &x, &y);
    sort(posts.begin(), posts.end());
    auto lower = half_hull(posts);
    reverse(posts.begin(), posts.end());
    auto upper = half_hull(posts);
    while (q--) {
        Point a, b;
        char side;
        scanf("%lld %lld %lld %lld %c", &a.first, &a.second, &b.first, &b.second, &side);
        if (side == 'R')
            swap(a, b);
        auto &hull = a < b ? upper : lower;
        int lo = 0, hi = (int)hull.size() - 1;
        while (lo < hi) {
            int mid = (lo + hi) / 2;
            if (cross(a, b, hull[mid]) < cross(a, b, hull[mid + 1]))
                lo = mid + 1;
            else
                hi = mid;
        }
        printf("%lld\n", max(0LL, cross(a, b, hull[lo])));
    }
}
