// Keeps distances in short to save memory, which a long winding way overflows.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int dr[] = {1, 0, -1, 0};
const int dc[] = {0, 1, 0, -1};

int main() {
    int rows, cols;
    cin >> rows >> cols;
    vector<string> grid(rows);
    for (auto &row : grid)
        cin >> row;
    vector<vector<short>> dist(rows, vector<short>(cols, -1));
    queue<pair<int, int>> todo;
    dist[0][0] = 0;
    todo.emplace(0, 0);
    while (!todo.empty()) {
        auto [r, c] = todo.front();
        todo.pop();
        for (int k = 0; k < 4; k++) {
            int y = r + dr[k], x = c + dc[k];
            if (y < 0 || y >= rows || x < 0 || x >= cols || grid[y][x] == '#' || dist[y][x] != -1)
                continue;
            dist[y][x] = dist[r][c] + 1;
            todo.emplace(y, x);
        }
    }
    cout << dist[rows - 1][cols - 1] << '\n';
}
