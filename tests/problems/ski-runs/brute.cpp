#include <array>
#include <cstdio>
#include <map>
#include <vector>
using namespace std;

vector<array<int, 3>> slopes;
map<int, long long> best;

void ski(int at, long long score) {
    if (!best.count(at) || score > best[at])
        best[at] = score;
    for (auto [u, v, w] : slopes)
        if (u == at)
            ski(v, score + w);
}

int main() {
    int n, m, k;
    scanf("%d %d", &n, &m);
    vector<int> lift(n);
    for (int &x : lift)
        scanf("%d", &x);
    slopes.resize(m);
    for (auto &[u, v, w] : slopes)
        scanf("%d %d %d", &u, &v, &w);
    for (int v = 1; v <= n; v++)
        if (lift[v - 1])
            ski(v, 0);
    for (scanf("%d", &k); k > 0; k--) {
        int cafe;
        scanf("%d", &cafe);
        if (best.count(cafe))
            printf("%lld\n", best[cafe]);
        else
            puts("none");
    }
}
