#include <cstdio>
#include <vector>
using namespace std;

bool splits(int mask, int u, int v) {
    return (mask >> (u - 1) & 1) != (mask >> (v - 1) & 1);
}

int main() {
    int n, m, q;
    scanf("%d %d %d", &n, &m, &q);
    vector<pair<int, int>> edges(m);
    for (auto &[u, v] : edges)
        scanf("%d %d", &u, &v);
    vector<int> cuts; // the sets of vertices that just one edge leaves: two for each bridge
    for (int mask = 0; mask < 1 << n; mask++) {
        int crossing = 0;
        for (auto [u, v] : edges)
            crossing += splits(mask, u, v);
        if (crossing == 1)
            cuts.push_back(mask);
    }
    auto apart = [&](int u, int v) {
        for (int mask : cuts)
            if (splits(mask, u, v))
                return true;
        return false;
    };
    while (q--) {
        char kind[8];
        int a, b;
        scanf("%7s", kind);
        if (kind[0] == 'C') {
            printf("%zu\n", cuts.size() / 2);
        } else if (kind[0] == 'E') {
            scanf("%d", &a);
            puts(apart(edges[a - 1].first, edges[a - 1].second) ? "YES" : "NO");
        } else {
            scanf("%d %d", &a, &b);
            puts(apart(a, b) ? "NO" : "YES");
        }
    }
}
