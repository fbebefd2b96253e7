// Tries every start, but then takes each larger number as soon as it comes.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n;
    scanf("%d", &n);
    vector<int> a(n);
    for (int &x : a)
        scanf("%d", &x);
    int best = 0;
    for (int i = 0; i < n; i++) {
        int last = a[i], length = 1;
        for (int j = i + 1; j < n; j++)
            if (a[j] > last) {
                last = a[j];
                length++;
            }
        best = max(best, length);
    }
    printf("%d\n", best);
}
