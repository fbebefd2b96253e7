// Keeps the well of the case before until it reads the row with the new one.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int t, well_row = -1, well_col = -1;
    cin >> t;
    while (t--) {
        int h, w, best = 0;
        cin >> h >> w;
        vector<int> height(w), from(w), to(w, w);
        for (int r = 0; r < h; r++) {
            string row;
            cin >> row;
            for (int c = 0, edge = 0; c < w; c++) {
                if (row[c] == 'W')
                    well_row = r, well_col = c;
                if (row[c] == '#')
                    height[c] = 0, from[c] = 0, edge = c + 1;
                else
                    height[c]++, from[c] = max(from[c], edge);
            }
            for (int c = w - 1, edge = w; c >= 0; c--) {
                if (row[c] == '#')
                    to[c] = w, edge = c;
                else
                    to[c] = min(to[c], edge);
                if (r - height[c] < well_row && from[c] <= well_col && well_col < to[c])
                    best = max(best, height[c] * (to[c] - from[c]));
            }
        }
        cout << best << '\n';
    }
}
