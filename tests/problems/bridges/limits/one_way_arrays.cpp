// Sizes the edge arrays for m entries, though each edge is stored in both directions.
#include <algorithm>
#include <cstdio>
using namespace std;

const int N = 100005, M = 200005;
int head[N], to[M], link_to[M], used = 1;
int entered[N], low[N], part[N], pending[N], top, timer, parts;

void add(int u, int v) {
    to[++used] = v;
    link_to[used] = head[u];
    head[u] = used;
}

void dfs(int u, int parent) {
    entered[u] = low[u] = ++timer;
    pending[top++] = u;
    for (int e = head[u]; e; e = link_to[e]) {
        int v = to[e];
        if (!entered[v]) {
            dfs(v, u);
            low[u] = min(low[u], low[v]);
        } else if (v != parent) {
            low[u] = min(low[u], entered[v]);
        }
    }
    if (low[u] == entered[u])
        for (parts++; !part[u];)
            part[pending[--top]] = parts;
}

int main() {
    int n, m, q, a, b;
    scanf("%d %d %d", &n, &m, &q);
    while (m--) {
        scanf("%d %d", &a, &b);
        add(a, b);
        add(b, a);
    }
    dfs(1, 0);
    while (q--) {
        char kind[8];
        scanf("%7s", kind);
        if (kind[0] == 'C') {
            printf("%d\n", parts - 1);
        } else if (kind[0] == 'E') {
            scanf("%d", &a);
            puts(part[to[2 * a]] != part[to[2 * a + 1]] ? "YES" : "NO");
        } else {
            scanf("%d %d", &a, &b);
            puts(part[a] == part[b] ? "YES" : "NO");
        }
    }
}
