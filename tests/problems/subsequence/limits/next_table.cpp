// Keeps the next place of every value for every position: too much memory when values differ.
#include <cstdio>
#include <map>
#include <vector>
using namespace std;

int main() {
    int t;
    scanf("%d", &t);
    while (t--) {
        int n, m, at = 0;
        scanf("%d %d", &n, &m);
        vector<int> a(n);
        map<int, int> id;
        for (int &x : a) {
            scanf("%d", &x);
            x = id.emplace(x, (int)id.size()).first->second;
        }
        vector<vector<int>> after(n + 2, vector<int>(id.size(), n + 1));
        for (int i = n - 1; i >= 0; i--) {
            after[i] = after[i + 1];
            after[i][a[i]] = i + 1;
        }
        for (int x; m > 0; m--) {
            scanf("%d", &x);
            at = id.count(x) ? after[at][id[x]] : n + 1;
        }
        puts(at <= n ? "YES" : "NO");
    }
}
