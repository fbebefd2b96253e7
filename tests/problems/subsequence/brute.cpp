#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int t;
    scanf("%d", &t);
    while (t--) {
        int n, m;
        scanf("%d %d", &n, &m);
        vector<int> a(n), b(m);
        for (int &x : a)
            scanf("%d", &x);
        for (int &x : b)
            scanf("%d", &x);
        vector<vector<int>> common(n + 1, vector<int>(m + 1));
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                common[i + 1][j + 1] =
                    a[i] == b[j] ? common[i][j] + 1 : max(common[i][j + 1], common[i + 1][j]);
        puts(common[n][m] == m ? "YES" : "NO");
    }
}
