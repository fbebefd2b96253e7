// Takes the shortest talks first, though a short one can block two longer ones.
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
    sort(order.begin(), order.end(),
         [&](int i, int j) { return finish[i] - start[i] < finish[j] - start[j]; });
    for (int i : order) {
        bool clash = false;
        for (int j : chosen)
            clash |= start[i] < finish[j] && start[j] < finish[i];
        if (!clash)
            chosen.push_back(i);
    }
    printf("%zu\n", chosen.size());
    for (int i : chosen)
        printf("%d ", i + 1);
    puts("");
}
