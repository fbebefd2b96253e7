#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int t;
    scanf("%d", &t);
    while (t--) {
        int n, q;
        scanf("%d %d", &n, &q);
        vector<int> p(n + 1), rating(n + 1);
        for (int v = 2; v <= n; v++)
            scanf("%d", &p[v]);
        for (int v = 1; v <= n; v++)
            scanf("%d", &rating[v]);
        while (q--) {
            int k, v, best = 1;
            scanf("%d", &k);
            vector<int> below(n + 1);
            for (int i = 0; i < k; i++)
                for (scanf("%d", &v); v; v = p[v])
                    below[v]++;
            for (v = 1; v <= n; v++)
                if (below[v] == k && rating[v] > rating[best])
                    best = v;
            printf("%d\n", best);
        }
    }
}
