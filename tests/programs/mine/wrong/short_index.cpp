// Bug: the queue holds 16-bit indexes, which wrap round on a board of over 65,536 cells.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

enum Cell : char { BLANK, NUMBER, MINE, OPENED };

struct Board {
    int n, m;
    vector<Cell> cells;

    Board(int rows, int cols) : n(rows), m(cols), cells(rows * cols, BLANK) {}

    template <class Visit> void around(int cell, Visit visit) const {
        int row = cell / m, col = cell % m;
        for (int r = row - 1; r <= row + 1; r++)
            for (int c = col - 1; c <= col + 1; c++)
                if (r >= 0 && r < n && c >= 0 && c < m)
                    visit(r * m + c);
    }

    void lay_mine(int cell) {
        cells[cell] = MINE;
        around(cell, [&](int other) {
            if (cells[other] == BLANK)
                cells[other] = NUMBER;
        });
    }

    // Returns how many numbers border the region.
    int open_region(int start) {
        int numbers = 0;
        queue<unsigned short> blanks;
        cells[start] = OPENED;
        for (blanks.push(start); !blanks.empty(); blanks.pop()) {
            around(blanks.front(), [&](int other) {
                if (cells[other] == BLANK)
                    blanks.push(other);
                numbers += cells[other] == NUMBER;
                cells[other] = OPENED;
            });
        }
        return numbers;
    }

    int grundy_value() {
        int value = 0;
        for (int cell = 0; cell < n * m; cell++)
            if (cells[cell] == BLANK)
                value ^= open_region(cell) % 2 + 1;
        for (Cell cell : cells)
            value ^= cell == NUMBER;
        return value;
    }
};

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases = 0;
    cin >> cases;
    for (int t = 1; t <= cases; t++) {
        int n, m, k;
        cin >> n >> m >> k;
        Board board(n, m);
        for (int i = 0; i < k; i++) {
            int row, col;
            cin >> row >> col;
            board.lay_mine(row * m + col);
        }
        int value = board.grundy_value();
        cout << "Case #" << t << ": " << (value ? "Xiemao" : "Fanglaoshi") << '\n';
    }
}
