// Builds only as C++98: its globals clash with std::next from C++11 and std::data from C++17.
#include <cstdio>
#include <cstring>
#include <queue>
#include <utility>
using namespace std;

enum { MAX_SIDE = 1000 };
enum { BLANK, NUMBER, MINE, OPENED };

static int n, m;
static unsigned char data[MAX_SIDE][MAX_SIDE];
static const int next[8][2] = {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1},
                               {0, 1},   {1, -1}, {1, 0},  {1, 1}};

static bool inside(int r, int c) {
    return r >= 0 && r < n && c >= 0 && c < m;
}

static void lay_mine(int row, int col) {
    data[row][col] = MINE;
    for (int r = row - 1; r <= row + 1; r++)
        for (int c = col - 1; c <= col + 1; c++)
            if (inside(r, c) && data[r][c] == BLANK)
                data[r][c] = NUMBER;
}

// Returns how many numbers border the region.
static int open_region(int start_row, int start_col) {
    typedef pair<int, int> Cell;
    queue<Cell> blanks;
    int numbers = 0;
    data[start_row][start_col] = OPENED;
    for (blanks.push(Cell(start_row, start_col)); !blanks.empty(); blanks.pop()) {
        for (int d = 0; d < 8; d++) {
            int r = blanks.front().first + next[d][0], c = blanks.front().second + next[d][1];
            if (!inside(r, c) || data[r][c] == OPENED)
                continue;
            if (data[r][c] == BLANK)
                blanks.push(Cell(r, c));
            else
                numbers++;
            data[r][c] = OPENED;
        }
    }
    return numbers;
}

static int grundy_value() {
    int value = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            if (data[r][c] == BLANK)
                value ^= open_region(r, c) % 2 + 1;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            if (data[r][c] == NUMBER)
                value ^= 1;
    return value;
}

int main() {
    int cases;
    if (scanf("%d", &cases) != 1)
        return 1;
    for (int t = 1; t <= cases; t++) {
        int k;
        if (scanf("%d %d %d", &n, &m, &k) != 3)
            return 1;
        for (int r = 0; r < n; r++)
            memset(data[r], BLANK, (size_t)m);
        for (int i = 0; i < k; i++) {
            int row, col;
            if (scanf("%d %d", &row, &col) != 2)
                return 1;
            lay_mine(row, col);
        }
        printf("Case #%d: %s\n", t, grundy_value() ? "Xiemao" : "Fanglaoshi");
    }
    return 0;
}
