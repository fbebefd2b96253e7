// Assumes that the longest path passes through vertex 1.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

vector<vector<int>> adj;

int height(int u, int parent) {
    int h = 0;
    for (int v : adj[u])
        if (v != parent)
            h = max(h, height(v, u) + 1);
    return h;
}

int main() {
    int n;
    scanf("%d", &n);
    adj.resize(n + 1);
    for (int i = 1; i < n; i++) {
        int u, v;
        scanf("%d %d", &u, &v);
        adj[u].push_back(v);
        adj[v].push_back(u);
    }
    vector<int> branches{0, 0};
    for (int v : adj[1])
        branches.push_back(height(v, 1) + 1);
    sort(branches.rbegin(), branches.rend());
    printf("%d\n", branches[0] + branches[1]);
}
