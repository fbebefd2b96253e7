#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

const int N = 200005;
int parent[N], head[N], rating[N], best[N];

// Managers have smaller numbers, so the heavy path with the larger head cannot hold the answer.
int lca(int u, int v) {
    while (head[u] != head[v]) {
        if (head[u] < head[v])
            swap(u, v);
        u = parent[head[u]];
    }
    return min(u, v);
}

int main() {
    int t;
    scanf("%d", &t);
    while (t--) {
        int n, q;
        scanf("%d %d", &n, &q);
        for (int v = 2; v <= n; v++)
            scanf("%d", &parent[v]);
        vector<int> size(n + 1, 1);
        for (int v = n; v > 1; v--)
            size[parent[v]] += size[v];
        for (int v = 1; v <= n; v++)
            head[v] = v > 1 && 2 * size[v] > size[parent[v]] ? head[parent[v]] : v;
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
