// Squares the trial divisor in int, which overflows when n has a prime factor above 2^31.
#include <cstdio>
#include <vector>
using namespace std;

int main() {
    long long n, m;
    while (scanf("%lld %lld", &n, &m) == 2 && n) {
        vector<long long> primes;
        for (int p = 2; p * p <= n; p += p == 2 ? 1 : 2)
            if (n % p == 0) {
                primes.push_back(p);
                while (n % p == 0)
                    n /= p;
            }
        if (n > 1)
            primes.push_back(n);
        vector<long long> terms{m};
        for (long long p : primes)
            for (int i = (int)terms.size() - 1; i >= 0; i--)
                terms.push_back(-terms[i] / p);
        long long answer = 0;
        for (long long term : terms)
            answer += term;
        printf("%lld\n", answer);
    }
}
