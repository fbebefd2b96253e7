// Climbs one manager at a time, which is too slow in a deep company.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

const int N = 200005;
int parent[N], depth[N], rating[N], best[N];

int lca(int u, int v) {
    while (u != v) {
        if (depth[u] < depth[v])
            swap(u, v);
        u = parent[u];
    }
    return u;
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) {
        int n, q;
        scanf("%d %d", &n, &q);
        for (int v = 2; v <= n; v++) {
            scanf("%d", &parent[v]);
            depth[v] = depth[parent[v]] + 1;
        }
        for (int v = 1; v <= n; v++) {
            scanf("%d", &rating[v]);
            int above = best[parent[v]];
            best[v] = rating[v] > rating[above] ? v : above;
        }
        while (q--) {
            int k;
            scanf("%d", &k);
            vector<int> group(k);
            for (int &v : group)
                scanf("%d", &v);
            int top = group[0];
            for (int v : group)
                top = lca(top, v);
            printf("%d\n", best[top]);
        }
    }
}
