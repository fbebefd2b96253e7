// Bug: quadratic time, since it looks through a list to learn whether a cell has been opened.
#include <stdio.h>
#include <string.h>

enum { MAX_SIDE = 1000 };
enum { BLANK, NUMBER, MINE };

static int n, m;
static unsigned char board[MAX_SIDE][MAX_SIDE];
static int opened[MAX_SIDE * MAX_SIDE], opened_count;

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

// Returns 0 if the cell was open already.
static int open_cell(int r, int c) {
    for (int i = 0; i < opened_count; i++)
        if (opened[i] == r * MAX_SIDE + c)
            return 0;
    opened[opened_count++] = r * MAX_SIDE + c;
    return 1;
}

// Spreads from the cell opened last. Returns how many numbers border the region.
static int open_region(void) {
    int numbers = 0;
    for (int head = opened_count - 1; head < opened_count; head++) {
        int row = opened[head] / MAX_SIDE, col = opened[head] % MAX_SIDE;
        if (board[row][col] == NUMBER) {
            numbers++;
            continue;
        }
        for (int r = row - 1; r <= row + 1; r++)
            for (int c = col - 1; c <= col + 1; c++)
                if (inside(r, c))
                    open_cell(r, c);
    }
    return numbers;
}

static int grundy_value(void) {
    int value = 0;
    opened_count = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            if (board[r][c] == BLANK && open_cell(r, c))
                value ^= open_region() % 2 + 1;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            if (board[r][c] == NUMBER && open_cell(r, c))
                value ^= 1;
    return value;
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
        printf("Case #%d: %s\n", t, grundy_value() ? "Xiemao" : "Fanglaoshi");
    }
    return 0;
}
