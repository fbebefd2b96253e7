// Right, but main has 16 MB of local arrays, so any input overflows an 8 MB stack.
#include <stdio.h>
#include <string.h>

enum { MAX_SIDE = 1000 };
enum { BLANK, NUMBER, MINE, OPENED };

static int n, m;

struct place {
    int row, col;
};

static int inside(int r, int c) {
    return r >= 0 && r < n && c >= 0 && c < m;
}

static void lay_mine(long long board[][MAX_SIDE], int row, int col) {
    board[row][col] = MINE;
    for (int r = row - 1; r <= row + 1; r++)
        for (int c = col - 1; c <= col + 1; c++)
            if (inside(r, c) && board[r][c] == BLANK)
                board[r][c] = NUMBER;
}

// Returns how many numbers border the region.
static int open_region(long long board[][MAX_SIDE], struct place *queue, int start_row,
                       int start_col) {
    int head = 0, tail = 0, numbers = 0;
    board[start_row][start_col] = OPENED;
    queue[tail++] = (struct place){start_row, start_col};
    while (head < tail) {
        int row = queue[head].row, col = queue[head].col;
        head++;
        for (int r = row - 1; r <= row + 1; r++) {
            for (int c = col - 1; c <= col + 1; c++) {
                if (!inside(r, c) || board[r][c] == OPENED)
                    continue;
                if (board[r][c] == BLANK)
                    queue[tail++] = (struct place){r, c};
                else
                    numbers++;
                board[r][c] = OPENED;
            }
        }
    }
    return numbers;
}

static int grundy_value(long long board[][MAX_SIDE], struct place *queue) {
    int value = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            if (board[r][c] == BLANK)
                value ^= open_region(board, queue, r, c) % 2 + 1;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            if (board[r][c] == NUMBER)
                value ^= 1;
    return value;
}

int main(void) {
    long long board[MAX_SIDE][MAX_SIDE];
    struct place queue[MAX_SIDE * MAX_SIDE];
    int cases;
    if (scanf("%d", &cases) != 1)
        return 1;
    for (int t = 1; t <= cases; t++) {
        int k;
        if (scanf("%d %d %d", &n, &m, &k) != 3)
            return 1;
        for (int r = 0; r < n; r++)
            memset(board[r], BLANK, m * sizeof board[r][0]);
        for (int i = 0; i < k; i++) {
            int row, col;
            if (scanf("%d %d", &row, &col) != 2)
                return 1;
            lay_mine(board, row, col);
        }
        printf("Case #%d: %s\n", t, grundy_value(board, queue) ? "Xiemao" : "Fanglaoshi");
    }
    return 0;
}
