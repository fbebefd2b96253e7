#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int rows, cols;
    cin >> rows >> cols;
    vector<string> grid(rows);
    for (auto &row : grid)
        cin >> row;
    if (grid[0][0] == '#' || grid[rows - 1][cols - 1] == '#')
        return 77; // the input breaks the promise that both corners are free
    const int far = 1000000000;
    // Indexed from 1, with a border that stays far.
    vector<vector<int>> d(rows + 2, vector<int>(cols + 2, far));
    d[1][1] = 0;
    for (int round = 0; round < rows * cols; round++)
        for (int r = 1; r <= rows; r++)
            for (int c = 1; c <= cols; c++)
                if (grid[r - 1][c - 1] == '.') {
                    int near = min({d[r - 1][c], d[r + 1][c], d[r][c - 1], d[r][c + 1]});
                    d[r][c] = min(d[r][c], near + 1);
                }
    if (d[rows][cols] == far)
        return 77; // the input breaks the promise that the target is reachable
    cout << d[rows][cols] << '\n';
}
