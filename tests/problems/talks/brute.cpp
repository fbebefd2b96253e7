#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n;
    scanf("%d", &n);
    vector<int> start(n), finish(n);
    for (int i = 0; i < n; i++)
        scanf("%d %d", &start[i], &finish[i]);
    vector<int> chosen;
    for (int mask = (1 << n) - 1; mask > 0; mask--) {
        vector<int> subset;
        bool clash = false;
        for (int i = 0; i < n && !clash; i++)
            if (mask >> i & 1) {
                for (int j : subset)
                    clash |= start[i] < finish[j] && start[j] < finish[i];
                subset.push_back(i);
            }
        if (!clash && subset.size() > chosen.size())
            chosen = subset;
    }
    printf("%zu\n", chosen.size());
    for (int i : chosen)
        printf("%d ", i + 1);
    puts("");
}
