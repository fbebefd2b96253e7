#include <algorithm>
#include <chrono>
#include <cstdio>
#include <numeric>
#include <random>
#include <vector>
using namespace std;

mt19937 rng(chrono::steady_clock::now().time_since_epoch().count());

int main() {
    int n = uniform_int_distribution<int>(1, 60)(rng);
    vector<int> label(n);
    iota(label.begin(), label.end(), 1);
    shuffle(label.begin(), label.end(), rng);
    vector<pair<int, int>> edges;
    for (int v = 1; v < n; v++) {
        int parent = uniform_int_distribution<int>(0, v - 1)(rng);
        edges.emplace_back(label[parent], label[v]);
    }
    shuffle(edges.begin(), edges.end(), rng);
    printf("%d\n", n);
    for (auto [u, v] : edges)
        printf("%d %d\n", u, v);
}
