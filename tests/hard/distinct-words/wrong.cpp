// Words are compared by a polynomial hash modulo 2^64, on which a Thue-Morse word and its
// complement collide.
#include <algorithm>
#include <cstdio>
using namespace std;
typedef unsigned long long ull;
const ull BASE = 13331;
char s[100005];
ull h[10005];

int main() {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%s", s);
        for (int j = 0; s[j]; j++)
            h[i] = h[i] * BASE + s[j];
    }
    sort(h, h + n);
    printf("%d\n", int(unique(h, h + n) - h));
}
