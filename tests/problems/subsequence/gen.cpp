#include <iostream>
#include <random>
using namespace std;

int main() {
    mt19937_64 rng(random_device{}());
    auto t = rng() % 10 + 1;
    cout << t << '\n';
    while (t--) {
        auto n = rng() % 30 + 1;
        auto m = rng() % n + 1;
        cout << n << ' ' << m << '\n';
        for (auto length : {n, m}) {
            while (length--)
                cout << rng() % 3 + 1 << ' ';
            cout << '\n';
        }
    }
}
