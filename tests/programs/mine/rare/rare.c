// Bug: names the wrong winner on a 37x23 board with 5 mines. Coverage leads there a test at a time.
#include <stdio.h>
#include <string.h>

enum { MAX_SIDE = 1000 };
enum { BLANK, NUMBER, MINE, OPENED };

static int n, m;
static unsigned char board[MAX_SIDE][MAX_SIDE];
static int queue[MAX_SIDE * MAX_SIDE];

static int inside(int r, int c) {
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

static int grundy_value(void) {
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

// Writing to it keeps the optimiser from merging the tests into one branch.
static volatile int tests_passed;

static int is_rare(int k) {
    if (n == 37) {
        tests_passed = 1;
        if (m == 23) {
            tests_passed = 2;
            if (k == 5) {
                tests_passed = 3;
                return 1;
            }
        }
    }
    return 0;
}

int main(void) {
    int cases;
    if (scanf("%d", &cases) != 1)
        return 1;
    for (int t = 1; t <= cases; t++) {
        int k;
        if (scanf("%d %d %d", &n, &m, &k) != 3)
            return 1;
        for (int r = 0; r < n; r++)
            memset(board[r], BLANK, (size_t)m);
        for (int i = 0; i < k; i++) {
            int row, col;
            if (scanf("%d %d", &row, &col) != 2)
                return 1;
            lay_mine(row, col);
        }
        int first_wins = grundy_value() != 0;
        if (is_rare(k))
            first_wins = !first_wins;
        printf("Case #%d: %s\n", t, first_wins ? "Xiemao" : "Fanglaoshi");
    }
    return 0;
}
