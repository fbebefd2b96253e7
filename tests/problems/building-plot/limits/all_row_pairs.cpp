// Tries every pair of top and bottom rows, which is too slow on a tall grid with a clear column.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int t;
    cin >> t;
    while (t--) {
        int h, w, y = 0, x = 0, best = 0;
        cin >> h >> w;
        vector<string> grid(h);
        for (int r = 0; r < h; r++) {
            cin >> grid[r];
            if (auto c = grid[r].find('W'); c != string::npos)
                y = r, x = (int)c;
        }
        vector<int> from(h, x + 1), to(h, x);
        for (int r = 0; r < h; r++) {
            while (from[r] > 0 && grid[r][from[r] - 1] != '#')
                from[r]--;
            while (to[r] < w && grid[r][to[r]] != '#')
                to[r]++;
        }
        for (int top = 0; top <= y; top++)
            for (int r = top, lo = 0, hi = w; r < h && lo < hi; r++) {
                lo = max(lo, from[r]);
                hi = min(hi, to[r]);
                if (r >= y)
                    best = max(best, (r - top + 1) * (hi - lo));
            }
        cout << best << '\n';
    }
}
