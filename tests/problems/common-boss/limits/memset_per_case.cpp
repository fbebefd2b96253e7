// Clears the whole jump table for each case, which is too slow for many small cases.
#include <algorithm>
#include <cstdio>
#include <cstring>
#include <vector>
using namespace std;

const int N = 200005, LOG = 18;
int up[LOG][N], depth[N], rating[N], best[N];

int lca(int u, int v) {
    if (depth[u] < depth[v])
        swap(u, v);
    for (int j = LOG - 1; j >= 0; j--)
        if (depth[u] - (1 << j) >= depth[v])
            u = up[j][u];
    if (u == v)
        return u;
    for (int j = LOG - 1; j >= 0; j--)
        if (up[j][u] != up[j][v]) {
            u = up[j][u];
            v = up[j][v];
        }
    return up[0][u];
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) {
        memset(up, 0, sizeof up);
        int n, q;
        scanf("%d %d", &n, &q);
        for (int v = 2; v <= n; v++) {
            scanf("%d", &up[0][v]);
            depth[v] = depth[up[0][v]] + 1;
        }
        for (int j = 1; j < LOG; j++)
            for (int v = 1; v <= n; v++)
                up[j][v] = up[j - 1][up[j - 1][v]];
        for (int v = 1; v <= n; v++) {
            scanf("%d", &rating[v]);
            int above = best[up[0][v]];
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
