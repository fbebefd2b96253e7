// Takes any vertex that the search meets again for a cycle, even one that it has finished.
#include <cstdio>
#include <vector>
using namespace std;

vector<int> adj[200005], order;
bool seen[200005], cycle;

void dfs(int u) {
    seen[u] = true;
    for (int v : adj[u])
        if (seen[v])
            cycle = true;
        else
            dfs(v);
    order.push_back(u);
}

int main() {
    int n, m, u, v;
    scanf("%d %d", &n, &m);
    while (m--) {
        scanf("%d %d", &u, &v);
        adj[u].push_back(v);
    }
    for (u = 1; u <= n; u++)
        if (!seen[u])
            dfs(u);
    if (cycle)
        order = {-1};
    for (; !order.empty(); order.pop_back())
        printf("%d ", order.back());
    puts("");
}
