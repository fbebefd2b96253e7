#include <cstdio>
#include <numeric>
using namespace std;

int main() {
    long long n, m;
    while (scanf("%lld %lld", &n, &m) == 2 && n) {
        long long answer = 0;
        for (long long x = 1; x <= m; x++)
            answer += gcd(x, n) == 1;
        printf("%lld\n", answer);
    }
}
