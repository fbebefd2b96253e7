// Reads through its own fread buffer, and from a local file unless ONLINE_JUDGE is defined.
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

static int next_byte(void) {
    static unsigned char buffer[1 << 16];
    static size_t used, filled;
    if (used == filled) {
        filled = fread(buffer, 1, sizeof buffer, stdin);
        used = 0;
    }
    return used < filled ? buffer[used++] : EOF;
}

static int read_int(void) {
    int byte = next_byte(), value = 0;
    while (byte != EOF && byte < '0')
        byte = next_byte();
    for (; byte >= '0'; byte = next_byte())
        value = value * 10 + (byte - '0');
    return value;
}

int main(void) {
#ifndef ONLINE_JUDGE
    if (!freopen("in.txt", "r", stdin))
        return 1;
#endif
    int cases = read_int();
    for (int t = 1; t <= cases; t++) {
        n = read_int();
        m = read_int();
        for (int r = 0; r < n; r++)
            memset(board[r], BLANK, (size_t)m);
        for (int k = read_int(); k > 0; k--) {
            int row = read_int();
            lay_mine(row, read_int());
        }
        printf("Case #%d: %s\n", t, grundy_value() ? "Xiemao" : "Fanglaoshi");
    }
    return 0;
}
