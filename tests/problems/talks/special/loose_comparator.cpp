// Sorts with <=, which lets std::sort run off the array when many talks end together.
#include <algorithm>
#include <cstdio>
#include <numeric>
#include <vector>
using namespace std;

int main() {
    int n;
    scanf("%d", &n);
    vector<int> start(n), finish(n);
    for (int i = 0; i < n; i++)
        scanf("%d %d", &start[i], &finish[i]);
    vector<int> order(n), chosen;
    iota(order.begin(), order.end(), 0);
    sort(order.begin(), order.end(), [&](int i, int j) { return finish[i] <= finish[j]; });
    int now = -1;
    for (int i : order)
        if (start[i] >= now) {
            chosen.push_back(i);
            now = finish[i];
        }
    printf("%zu\n", chosen.size());
    for (int i : chosen)
        printf("%d ", i + 1);
    puts("");
}
