// Bug: takes the parity of the fewest clicks that clear the board for the answer.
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

static void open_region(int start_row, int start_col) {
    int head = 0, tail = 0;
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
                board[r][c] = OPENED;
            }
        }
    }
}

static int fewest_clicks(void) {
    int clicks = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            if (board[r][c] == BLANK) {
                open_region(r, c);
                clicks++;
            }
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            if (board[r][c] == NUMBER)
                clicks++;
    return clicks;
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
        printf("Case #%d: %s\n", t, fewest_clicks() % 2 ? "Xiemao" : "Fanglaoshi");
    }
    return 0;
}
