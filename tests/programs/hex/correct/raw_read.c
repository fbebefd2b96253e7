// Bypasses stdio: read(2) and write(2), then _exit, so that no exit handler runs.
#include <string.h>
#include <unistd.h>

enum { MAX_SIDE = 100, DIRECTIONS = 6 };
enum { JIMMY = 1, CHEN = -1 };

static const int steps[DIRECTIONS][2] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {1, -1}, {-1, 1}};

static int n;
static int board[MAX_SIDE][MAX_SIDE];
static char seen[MAX_SIDE][MAX_SIDE];
static int queue[MAX_SIDE * MAX_SIDE], tail;

static void visit(int player, int r, int c) {
    if (r < 0 || r >= n || c < 0 || c >= n || board[r][c] != player || seen[r][c])
        return;
    seen[r][c] = 1;
    queue[tail++] = r * MAX_SIDE + c;
}

static int has_won(int player) {
    tail = 0;
    for (int i = 0; i < n; i++)
        visit(player, player == JIMMY ? 0 : i, player == JIMMY ? i : 0);
    for (int head = 0; head < tail; head++) {
        int r = queue[head] / MAX_SIDE, c = queue[head] % MAX_SIDE;
        if ((player == JIMMY ? r : c) == n - 1)
            return 1;
        for (int d = 0; d < DIRECTIONS; d++)
            visit(player, r + steps[d][0], c + steps[d][1]);
    }
    return 0;
}

static int next_byte(void) {
    static unsigned char buffer[1 << 16];
    static ssize_t used, filled;
    if (used >= filled) {
        filled = read(STDIN_FILENO, buffer, sizeof buffer);
        used = 0;
    }
    return used < filled ? buffer[used++] : -1;
}

static int read_int(void) {
    int byte = next_byte(), sign = 1, value = 0;
    while (byte >= 0 && byte <= ' ')
        byte = next_byte();
    if (byte == '-') {
        sign = -1;
        byte = next_byte();
    }
    for (; byte >= '0'; byte = next_byte())
        value = value * 10 + (byte - '0');
    return sign * value;
}

int main(void) {
    for (int cases = read_int(); cases > 0; cases--) {
        n = read_int();
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                board[r][c] = read_int();
                seen[r][c] = 0;
            }
        }
        const char *line = has_won(JIMMY) ? "Jimmy\n" : has_won(CHEN) ? "Chen\n" : "yet\n";
        if (write(STDOUT_FILENO, line, strlen(line)) < 0)
            _exit(1);
    }
    _exit(0);
}
