// Divides by the shortest period even when the last repeat is cut short.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    string s;
    while (cin >> s && s != "END") {
        int n = (int)s.size();
        vector<int> border(n);
        for (int i = 1; i < n; i++) {
            int k = border[i - 1];
            while (k > 0 && s[i] != s[k])
                k = border[k - 1];
            border[i] = k + (s[i] == s[k]);
        }
        int period = n - border[n - 1];
        cout << n / period << '\n';
    }
}
