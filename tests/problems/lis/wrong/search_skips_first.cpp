// The binary search starts at 0 instead of -1, so only a lone first tail is ever lowered.
#include <cstdio>
#include <vector>
using namespace std;

int main() {
    int n;
    scanf("%d", &n);
    vector<int> a(n);
    for (int &x : a)
        scanf("%d", &x);
    vector<int> tails;
    for (int x : a) {
        if (tails.empty() || x > tails.back()) {
            tails.push_back(x);
            continue;
        }
        int lo = 0, hi = (int)tails.size() - 1;
        while (hi - lo > 1) {
            int mid = (lo + hi) / 2;
            if (tails[mid] < x)
                lo = mid;
            else
                hi = mid;
        }
        tails[hi] = x;
    }
    printf("%zu\n", tails.size());
}
