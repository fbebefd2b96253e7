// Compares before it tests that the length divides n, which is quadratic on a nearly uniform word.
#include <iostream>
#include <string>
using namespace std;

int main() {
    string s;
    while (cin >> s && s != "END") {
        int n = (int)s.size();
        for (int d = 1; d <= n; d++) {
            int i = d;
            while (i < n && s[i] == s[i - d])
                i++;
            if (i == n && n % d == 0) {
                cout << n / d << '\n';
                break;
            }
        }
    }
}
