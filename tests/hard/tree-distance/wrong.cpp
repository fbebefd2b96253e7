// Binary lifting has 17 levels, too few once two depths differ by 131072 or more.
#include <cstdio>
#include <utility>
#include <vector>
using namespace std;
const int N = 150005, LOG = 17;
vector<int> g[N];
int up[N][LOG], dep[N], que[N];

int lca(int a, int b) {
    if (dep[a] < dep[b])
        swap(a, b);
    for (int k = LOG - 1; k >= 0; k--)
        if (dep[up[a][k]] >= dep[b])
            a = up[a][k];
    if (a == b)
        return a;
    for (int k = LOG - 1; k >= 0; k--)
        if (up[a][k] != up[b][k])
            a = up[a][k], b = up[b][k];
    return up[a][0];
}

int main() {
    int n, q;
    scanf("%d %d", &n, &q);
    for (int i = 1; i < n; i++) {
        int u, v;
        scanf("%d %d", &u, &v);
        g[u].push_back(v);
        g[v].push_back(u);
    }
    int tail = 0;
    que[tail++] = 1;
    dep[1] = 1;
    for (int head = 0; head < tail; head++) {
        int u = que[head];
        for (int k = 1; k < LOG; k++)
            up[u][k] = up[up[u][k - 1]][k - 1];
        for (int v : g[u])
            if (!dep[v])
                dep[v] = dep[u] + 1, up[v][0] = u, que[tail++] = v;
    }
    while (q--) {
        int a, b;
        scanf("%d %d", &a, &b);
        printf("%d\n", dep[a] + dep[b] - 2 * dep[lca(a, b)]);
    }
}
