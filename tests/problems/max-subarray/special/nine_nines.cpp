// Starts its best at -999999999, which is above the lowest valid number.
#include <algorithm>
#include <iostream>
using namespace std;

int main() {
    int n;
    cin >> n;
    long long best = -999999999, sum = 0, x;
    while (n--) {
        cin >> x;
        sum = max(sum + x, x);
        best = max(best, sum);
    }
    cout << best << '\n';
}
