// Reads a from index 1 but scans it only up to n - 1.
#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int t;
    scanf("%d", &t);
    while (t--) {
        int n, m;
        scanf("%d %d", &n, &m);
        vector<int> a(n + 1), b(m);
        for (int i = 1; i <= n; i++)
            scanf("%d", &a[i]);
        for (int &x : b)
            scanf("%d", &x);
        int matched = 0;
        for (int i = 1; i < n; i++)
            if (matched < m && a[i] == b[matched])
                matched++;
        puts(matched == m ? "Yes" : "No");
    }
}
