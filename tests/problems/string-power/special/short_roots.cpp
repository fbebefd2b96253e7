// Tries the divisors up to the square root as lengths, but forgets their partners above it.
#include <iostream>
#include <string>
using namespace std;

int main() {
    string s;
    while (cin >> s && s != "END") {
        int n = (int)s.size(), answer = 1;
        for (int d = 1; d * d <= n && answer == 1; d++)
            if (n % d == 0 && s.compare(d, n - d, s, 0, n - d) == 0)
                answer = n / d;
        cout << answer << '\n';
    }
}
