#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    vector<pair<int, int>> edges(m);
    for (auto &[u, v] : edges)
        scanf("%d %d", &u, &v);
    vector<bool> placed(n + 1);
    vector<int> order;
    for (int step = 0; step < n; step++) {
        int pick = 0;
        for (int x = 1; x <= n; x++) {
            bool ready = !placed[x];
            for (auto [u, v] : edges)
                if (v == x && !placed[u])
                    ready = false;
            if (ready)
                pick = x;
        }
        if (pick == 0) {
            puts("-1");
            return 0;
        }
        placed[pick] = true;
        order.push_back(pick);
    }
    for (int v : order)
        printf("%d ", v);
    puts("");
}
