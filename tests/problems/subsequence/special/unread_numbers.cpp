// Stops reading b at the first number that is missing, so the next case starts inside this one.
#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int t;
    scanf("%d", &t);
    while (t--) {
        int n, m, at = 0;
        scanf("%d %d", &n, &m);
        vector<int> a(n);
        for (int &x : a)
            scanf("%d", &x);
        for (int i = 0, x; i < m && at <= n; i++, at++) {
            scanf("%d", &x);
            while (at < n && a[at] != x)
                at++;
        }
        puts(at <= n ? "YES" : "NO");
    }
}
