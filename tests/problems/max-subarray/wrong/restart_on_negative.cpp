// Starts a new segment at every negative number, even one worth crossing.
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
        sum = x < 0 || sum < 0 ? x : sum + x;
        best = max(best, sum);
    }
    cout << best << '\n';
}
