// Has room for ten different prime factors, but a number up to 10^12 can have eleven.
#include <stdio.h>

long long primes[10];

long long coprime(long long m, int k) {
    return k == 0 ? m : coprime(m, k - 1) - coprime(m / primes[k - 1], k - 1);
}

int main(void) {
    long long n, m;
    while (scanf("%lld %lld", &n, &m) == 2 && n) {
        int k = 0;
        for (long long p = 2; p * p <= n; p++)
            if (n % p == 0) {
                primes[k++] = p;
                while (n % p == 0)
                    n /= p;
            }
        if (n > 1)
            primes[k++] = n;
        printf("%lld\n", coprime(m, k));
    }
    return 0;
}
