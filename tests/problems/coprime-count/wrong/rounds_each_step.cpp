// Scales m by (1 - 1/p) for each prime, which is exact only when the primes divide m.
#include <cstdio>
#include <vector>
using namespace std;

int main() {
    long long n, m;
    while (scanf("%lld %lld", &n, &m) == 2 && n) {
        vector<long long> primes;
        for (long long p = 2; p * p <= n; p += p == 2 ? 1 : 2)
            if (n % p == 0) {
                primes.push_back(p);
                while (n % p == 0)
                    n /= p;
            }
        if (n > 1)
            primes.push_back(n);
        long long answer = m;
        for (long long p : primes)
            answer -= answer / p;
        printf("%lld\n", answer);
    }
}
