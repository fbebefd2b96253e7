// Takes the talks by start instead of by end, so an early long one blocks the rest.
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
    sort(order.begin(), order.end(), [&](int i, int j) { return start[i] < start[j]; });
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
