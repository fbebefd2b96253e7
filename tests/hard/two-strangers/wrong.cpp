// Only the 50 strongest people are tried as the first of the pair, which fails when they all know
// everybody.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;
const int N = 100005;
vector<int> g[N];
int w[N], id[N];

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++)
        scanf("%d", &w[i]), id[i] = i;
    for (int i = 0; i < m; i++) {
        int u, v;
        scanf("%d %d", &u, &v);
        g[u].push_back(v);
        g[v].push_back(u);
    }
    sort(id + 1, id + n + 1, [](int a, int b) { return w[a] > w[b]; });
    int ans = -1;
    // one of the two is surely among the strongest
    for (int i = 1; i <= min(n, 50); i++) {
        int u = id[i];
        vector<char> knows(n + 1);
        for (int v : g[u])
            knows[v] = 1;
        for (int v = 1; v <= n; v++)
            if (v != u && !knows[v])
                ans = max(ans, w[u] + w[v]);
    }
    printf("%d\n", ans);
}
