// Marks unused tails with 10^9, which is also a valid number.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

const int INF = 1e9;

int main() {
    int n, x;
    scanf("%d", &n);
    vector<int> tails(n + 1, INF);
    while (n--) {
        scanf("%d", &x);
        *lower_bound(tails.begin(), tails.end(), x) = x;
    }
    printf("%d\n", (int)(lower_bound(tails.begin(), tails.end(), INF) - tails.begin()));
}
