// Lets one number of a match a whole run of equal numbers of b.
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
        int matched = 0;
        for (int x : a)
            while (matched < m && x == b[matched])
                matched++;
        puts(matched == m ? "Yes" : "No");
    }
}
