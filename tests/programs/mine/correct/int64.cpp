// Written for a Windows judge: __int64, and its I64 length modifier in scanf and printf, which
// glibc takes for a flag and a width of 64.
#include <cstdio>
#include <cstring>

enum { MAX_SIDE = 1000 };
enum { BLANK, NUMBER, MINE, OPENED };

static int n, m;
static unsigned char board[MAX_SIDE][MAX_SIDE];
static int queue[MAX_SIDE * MAX_SIDE];

static bool inside(int r, int c) {
    return r >= 0 && r < n && c >= 0 && c < m;
}

static void lay_mine(int row, int col) {
    board[row][col] = MINE;
    for (int r = row - 1; r <= row + 1; r++)
        for (int c = col - 1; c <= col + 1; c++)
            if (inside(r, c) && board[r][c] == BLANK)
                board[r][c] = NUMBER;
}

// Returns how many numbers border the region.
static int open_region(int start_row, int start_col) {
    int head = 0, tail = 0, numbers = 0;
    board[start_row][start_col] = OPENED;
    queue[tail++] = start_row * MAX_SIDE + start_col;
    while (head < tail) {
        int row = queue[head] / MAX_SIDE, col = queue[head] % MAX_SIDE;
        head++;
        for (int r = row - 1; r <= row + 1; r++) {
            for (int c = col - 1; c <= col + 1; c++) {
                if (!inside(r, c) || board[r][c] == OPENED)
                    continue;
                if (board[r][c] == BLANK)
                    queue[tail++] = r * MAX_SIDE + c;
                else
                    numbers++;
                board[r][c] = OPENED;
            }
        }
    }
    return numbers;
}

static int grundy_value() {
    int value = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            if (board[r][c] == BLANK)
                value ^= open_region(r, c) % 2 + 1;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            if (board[r][c] == NUMBER)
                value ^= 1;
    return value;
}

// NOLINTBEGIN(clang-diagnostic-format)
int main() {
    __int64 cases = 0;
    if (scanf("%I64d", &cases) != 1)
        return 1;
    for (__int64 t = 1; t <= cases; t++) {
        __int64 k = 0;
        if (scanf("%d %d %I64d", &n, &m, &k) != 3)
            return 1;
        for (int r = 0; r < n; r++)
            memset(board[r], BLANK, (size_t)m);
        for (__int64 i = 0; i < k; i++) {
            int row, col;
            if (scanf("%d %d", &row, &col) != 2)
                return 1;
            lay_mine(row, col);
        }
        printf("Case #%I64d: %s\n", t, grundy_value() ? "Xiemao" : "Fanglaoshi");
    }
    return 0;
}
// NOLINTEND(clang-diagnostic-format)
