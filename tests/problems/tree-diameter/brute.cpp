#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n;
    scanf("%d", &n);
    vector<vector<int>> d(n, vector<int>(n, n));
    for (int v = 0; v < n; v++)
        d[v][v] = 0;
    for (int i = 1; i < n; i++) {
        int u, v;
        scanf("%d %d", &u, &v);
        d[u - 1][v - 1] = d[v - 1][u - 1] = 1;
    }
    for (int k = 0; k < n; k++)
        for (int u = 0; u < n; u++)
            for (int v = 0; v < n; v++)
                d[u][v] = min(d[u][v], d[u][k] + d[k][v]);
    int best = 0;
    for (auto &row : d)
        for (int x : row)
            best = max(best, x);
    printf("%d\n", best);
}
