// Forgets the prime that is left over when trial division ends.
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
