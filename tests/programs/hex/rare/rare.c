// Bug: gives the wrong answer on a 13x13 board whose top row begins with twelve particular cells.
// Coverage leads there a cell at a time.
#include <stdio.h>

enum { MAX_SIDE = 100, DIRECTIONS = 6 };
enum { EMPTY = 0, JIMMY = 1, CHEN = -1 };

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

// Writing to it keeps the optimiser from merging the tests into one branch.
static volatile int cells_tested;

static int holds(int col, int stone) {
    cells_tested = col + 1;
    return board[0][col] == stone;
}

static int is_rare(void) {
    return n == 13 && holds(0, JIMMY) && holds(1, CHEN) && holds(2, CHEN) && holds(3, JIMMY) &&
           holds(4, EMPTY) && holds(5, JIMMY) && holds(6, CHEN) && holds(7, EMPTY) &&
           holds(8, CHEN) && holds(9, JIMMY) && holds(10, JIMMY) && holds(11, CHEN);
}

int main(void) {
    int cases;
    if (scanf("%d", &cases) != 1)
        return 1;
    while (cases-- > 0) {
        if (scanf("%d", &n) != 1)
            return 1;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (scanf("%d", &board[r][c]) != 1)
                    return 1;
                seen[r][c] = 0;
            }
        }
        int jimmy_won = has_won(JIMMY);
        if (is_rare())
            jimmy_won = !jimmy_won;
        puts(jimmy_won ? "Jimmy" : has_won(CHEN) ? "Chen" : "yet");
    }
    return 0;
}
