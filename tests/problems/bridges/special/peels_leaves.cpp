// Finds bridges by peeling off leaves, and so misses one that lies between two cycles.
#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n, m, q, bridges = 0;
    scanf("%d %d %d", &n, &m, &q);
    vector<int> u(m + 1), v(m + 1), degree(n + 1), neighbours(n + 1);
    for (int e = 1; e <= m; e++) {
        scanf("%d %d", &u[e], &v[e]);
        degree[u[e]]++, degree[v[e]]++;
        neighbours[u[e]] ^= v[e], neighbours[v[e]] ^= u[e];
    }
    for (int start = 1; start <= n; start++)
        for (int x = start; degree[x] == 1; x = neighbours[x]) {
            degree[x]--, degree[neighbours[x]]--;
            neighbours[neighbours[x]] ^= x;
            bridges++;
        }
    while (q--) {
        char kind[8];
        int a, b;
        scanf("%7s", kind);
        if (kind[0] == 'C') {
            printf("%d\n", bridges);
        } else if (kind[0] == 'E') {
            scanf("%d", &a);
            puts(degree[u[a]] && degree[v[a]] ? "NO" : "YES");
        } else {
            scanf("%d %d", &a, &b);
            puts(degree[a] && degree[b] ? "YES" : "NO");
        }
    }
}
