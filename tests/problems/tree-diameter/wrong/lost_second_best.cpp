// When a deeper branch turns up, forgets to keep the old one as the second deepest.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

vector<vector<int>> adj;
int best;

int height(int u, int parent) {
    int first = 0, second = 0;
    for (int v : adj[u]) {
        if (v == parent)
            continue;
        int h = height(v, u) + 1;
        if (h > first)
            first = h;
        else if (h > second)
            second = h;
    }
    best = max(best, first + second);
    return first;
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
    height(1, 0);
    printf("%d\n", best);
}
