#include <cstdio>
#include <set>
const int N = 200005;
int parent[N], answer[N];
std::set<int> seen[N];

int main() {
    int n;
    scanf("%d", &n);
    for (int v = 2; v <= n; v++)
        scanf("%d", &parent[v]);
    for (int v = 1, c; v <= n; v++)
        scanf("%d", &c), seen[v].insert(c);
    for (int v = n; v >= 1; v--) {
        answer[v] = (int)seen[v].size();
        std::set<int> &above = seen[parent[v]];
        if (above.size() < seen[v].size())
            above.swap(seen[v]);
        above.merge(seen[v]);
        seen[v].clear();
    }
    for (int v = 1; v <= n; v++)
        printf("%d%c", answer[v], v == n ? '\n' : ' ');
}
