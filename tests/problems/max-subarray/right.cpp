#include <algorithm>
#include <climits>
#include <iostream>
using namespace std;

int main() {
    int n;
    cin >> n;
    long long best = LLONG_MIN, sum = 0, x;
    while (n--) {
        cin >> x;
        sum = max(sum + x, x);
        best = max(best, sum);
    }
    cout << best << '\n';
}
