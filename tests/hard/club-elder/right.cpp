#include <algorithm>
#include <cstdio>
int parent[200005];

int find(int v) {
    while (parent[v] != v)
        v = parent[v] = parent[parent[v]];
    return v;
}

int main() {
    int n, q;
    scanf("%d %d", &n, &q);
    for (int v = 1; v <= n; v++)
        parent[v] = v;
    while (q--) {
        int type, u, v;
        scanf("%d %d", &type, &u);
        u = find(u);
        if (type == 2) {
            printf("%d\n", u);
            continue;
        }
        scanf("%d", &v);
        v = find(v);
        parent[std::max(u, v)] = std::min(u, v);
    }
}
