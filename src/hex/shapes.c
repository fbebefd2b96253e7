#include "base/memory.h"
#include "grid/generate.h"
#include "hex/board.h"
#include "hex/generate.h"
#include "hex/route.h"

static void draw_uniform(struct board *board, struct choices *choices) {
    sprinkle(board, 256 - (choose_one_in(choices, 2) ? choose(choices, 256) : choose(choices, 16)),
             choices);
}

static void draw_full(struct board *board, struct choices *choices) {
    sprinkle(board, 256, choices);
}

static void draw_empty(struct board *board, struct choices *choices) {
    (void)board;
    (void)choices;
}

static uint32_t find_group(uint32_t *groups, uint32_t cell) {
    while (groups[cell] != cell)
        cell = groups[cell] = groups[groups[cell]];
    return cell;
}

// A game's board with a frame round it, whose cells hold the stones of the side that they are.
struct table {
    uint32_t width;
    uint8_t *stones;
    uint32_t *groups;
};

static struct table lay_table(uint32_t side) {
    const uint32_t width = side + 2, last = width * (width - 1);
    const struct table table = {width, allocate((size_t)width * width, 1),
                                reallocate(NULL, (size_t)width * width, sizeof(uint32_t))};
    for (uint32_t i = 1; i <= side; i++) {
        const uint32_t cells[] = {i, last + i, i * width, i * width + side + 1};
        const uint32_t leaders[] = {1, last + 1, width, width + side + 1};
        for (size_t k = 0; k < COUNT_OF(cells); k++) {
            table.stones[cells[k]] = k < 2 ? JIMMY : CHEN;
            table.groups[cells[k]] = leaders[k];
        }
    }
    return table;
}

// Plays a stone, and says whether it wins.
static bool play(struct table table, uint32_t cell, enum stone player) {
    const uint32_t width = table.width;
    table.stones[cell] = (uint8_t)player;
    table.groups[cell] = cell;
    uint32_t group = cell;
    for (size_t i = 0; i < HEX_NEIGHBOURS; i++) {
        const int64_t next = cell + hex_neighbour(i).row * (int64_t)width + hex_neighbour(i).col;
        if (table.stones[next] != player)
            continue;
        const uint32_t other = find_group(table.groups, (uint32_t)next);
        group = table.groups[group] = other;
    }
    return player == JIMMY
               ? find_group(table.groups, 1) == find_group(table.groups, width * (width - 1) + 1)
               : find_group(table.groups, width) == find_group(table.groups, 2 * width - 1);
}

// Random moves up to the winning one, which is sometimes taken back.
static void draw_played(struct board *board, struct choices *choices) {
    const uint32_t side = board->rows, cells = (uint32_t)board_cells(board);
    const struct table table = lay_table(side);
    uint32_t *unplayed = reallocate(NULL, cells, sizeof *unplayed);
    for (uint32_t i = 0; i < cells; i++)
        unplayed[i] = i;
    struct choices moves = choices_fork(choices);
    uint32_t row = 0, col = 0;
    bool won = false;
    for (uint32_t move = 0; !won && move < cells; move++) {
        const uint32_t pick = choose_between(&moves, move, cells - 1);
        const enum stone player = move % 2 ? CHEN : JIMMY;
        row = unplayed[pick] / side;
        col = unplayed[pick] % side;
        unplayed[pick] = unplayed[move];
        board_set(board, row, col, (uint8_t)player);
        won = play(table, (row + 1) * table.width + col + 1, player);
    }
    if (choose_one_in(choices, 4))
        board_set(board, row, col, EMPTY);
    free(table.stones);
    free(table.groups);
    free(unplayed);
}

// The paths below are drawn for Jimmy. This adds some of Chen's stones, and turns the board so
// that the path may be either player's, from either end.
static void dress(struct board *board, struct choices *choices) {
    const size_t most = MIN(board_count(board, JIMMY), board_count(board, EMPTY));
    board_change_some(board, EMPTY, CHEN, choose(choices, (uint32_t)most + 1), choices);
    unsigned turns = choose_one_in(choices, 2) ? TURN_TRANSPOSE | TURN_SWAP_MARKS : 0;
    turns |= choose_one_in(choices, 2) ? TURN_FLIP_ROWS | TURN_FLIP_COLS : 0;
    struct board turned = {0};
    board_turn(&turned, board, turns);
    board_copy(board, &turned);
    board_free(&turned);
}

// A stone here would touch no stone but the path's last, so the path has no short cut.
static bool extends_path(const struct board *board, int64_t row, int64_t col) {
    if (row == 0 || !board_holds(board, row, col) || board_get(board, (size_t)row, (size_t)col))
        return false;
    size_t touched = 0;
    for (size_t i = 0; i < HEX_NEIGHBOURS; i++) {
        const int64_t r = row + hex_neighbour(i).row, c = col + hex_neighbour(i).col;
        touched += board_holds(board, r, c) && board_get(board, (size_t)r, (size_t)c) == JIMMY;
    }
    return touched == 1;
}

// A random depth-first walk from the top to the bottom. Dead ends stay on the board.
static void walk_down(struct board *board, struct choices *choices) {
    const int64_t side = board->rows;
    uint32_t *path = reallocate(NULL, board_cells(board), sizeof *path);
    size_t length = 0;
    path[length++] = choose(choices, board->cols);
    board_set(board, 0, path[0], JIMMY);
    // Left to itself the walk drifts straight down.
    enum { FIRST_UPWARD = 3 };
    const uint32_t upward_odds = choose_between(choices, 2, 6);
    struct choices turns = choices_fork(choices);
    while (length > 0 && path[length - 1] / side < side - 1) {
        const int64_t row = path[length - 1] / side, col = path[length - 1] % side;
        const size_t first =
            choose_one_in(&turns, upward_odds) ? FIRST_UPWARD : choose(&turns, HEX_NEIGHBOURS);
        size_t tried = 0;
        for (; tried < HEX_NEIGHBOURS; tried++) {
            const struct hex_step step = hex_neighbour((first + tried) % HEX_NEIGHBOURS);
            if (extends_path(board, row + step.row, col + step.col)) {
                board_set(board, (size_t)(row + step.row), (size_t)(col + step.col), JIMMY);
                path[length++] = (uint32_t)((row + step.row) * side + col + step.col);
                break;
            }
        }
        length -= tried == HEX_NEIGHBOURS;
    }
    free(path);
}

static void draw_winding(struct board *board, struct choices *choices) {
    walk_down(board, choices);
    dress(board, choices);
}

static void draw_one_short(struct board *board, struct choices *choices) {
    walk_down(board, choices);
    const struct route route = hex_winning_route(board, JIMMY);
    if (route.cells) {
        const uint32_t last = (uint32_t)route.length - 1, place = choose(choices, 4);
        const size_t gap = route.cells[place < 2 ? place * last : choose(choices, last + 1)];
        board_set(board, gap / board->cols, gap % board->cols, EMPTY);
    }
    free(route.cells);
    dress(board, choices);
}

static void place_below(struct board *board, int64_t row, int64_t col) {
    board_set(board, (size_t)row + 1, (size_t)col, JIMMY);
}

// A spiral hung from the top row, which a search follows to its end before it can say no.
static void draw_spiral(struct board *board, struct choices *choices) {
    walk_spiral(board, (int64_t)board->rows - 2, board->cols, 3, place_below);
    board_set(board, 0, 0, JIMMY);
    if (choose_one_in(choices, 2))
        board_set(board, board->rows - 1, choose(choices, board->cols), JIMMY);
    dress(board, choices);
}

// Every second row, joined at alternate ends. Legs that run left cut both corners, so no stone is
// needless.
static void draw_serpentine(struct board *board, struct choices *choices) {
    const int64_t side = board->rows;
    int64_t row = 1, end = side - 1;
    board_set(board, 0, (size_t)end, JIMMY);
    for (; row + 1 < side; row += 2) {
        board_fill(board, row, end ? 1 : 0, 1, end ? side - 2 : side, JIMMY);
        end = side - 1 - end;
        board_fill(board, row + 1, end, 1, 1, JIMMY);
    }
    // With a row to spare, the last leg waves: four stones for three columns.
    for (int64_t col = 4; row + 1 == side && row > 1 && col + 3 < side; col += 3) {
        board_fill(board, row - 2, col, 1, 1, EMPTY);
        board_fill(board, row - 1, col - 1, 1, 2, JIMMY);
    }
    board_fill(board, row, end, 1, 1, JIMMY);
    dress(board, choices);
}

// As many stones as a fair game allows, all in one group, which wins only by its last stone.
static void draw_block(struct board *board, struct choices *choices) {
    const int64_t side = board->rows;
    const int64_t rest = ((int64_t)board_cells(board) + 1) / 2 - side;
    board_fill(board, 0, 0, side, 1, JIMMY);
    if (side > 1) {
        board_fill(board, 0, 1, rest / (side - 1), side - 1, JIMMY);
        board_fill(board, rest / (side - 1), 1, 1, rest % (side - 1), JIMMY);
    }
    dress(board, choices);
}

// Straight down, but for steps down and right, which look joined on a square grid and are not.
static void draw_wrong_diagonal(struct board *board, struct choices *choices) {
    const uint32_t odds = choose_one_in(choices, 2) ? 2 : board->rows;
    const size_t forced_row = choose(choices, board->rows);
    size_t col = choose(choices, (board->cols + 1) / 2);
    for (size_t row = 0; row < board->rows; row++) {
        board_set(board, row, col, JIMMY);
        col += (row == forced_row || choose_one_in(choices, odds)) && col + 1 < board->cols;
    }
    dress(board, choices);
}

// Each stone is a choice of its own, which a fuzzer can steer.
static void draw_scattered(struct board *board, struct choices *choices) {
    for (uint32_t left = choose(choices, (uint32_t)MIN(2 * board_cells(board), 256)); left > 0;
         left--) {
        const size_t row = choose(choices, board->rows);
        board_set(board, row, choose(choices, board->cols), left % 2 ? JIMMY : CHEN);
    }
}

const struct shape hex_shapes[HEX_SHAPE_COUNT] = {
    [HEX_UNIFORM] = {"uniform", draw_uniform, 6, 0},
    [HEX_SCATTERED] = {"scattered", draw_scattered, 1, 0},
    {"played", draw_played, 5, 0},
    {"full", draw_full, 4, SHAPE_ALL_MARKS},
    {"empty", draw_empty, 1, SHAPE_NO_MARKS},
    {"winding", draw_winding, 8, 0},
    {"one-short", draw_one_short, 3, 0},
    {"spiral", draw_spiral, 1, 0},
    {"wrong-diagonal", draw_wrong_diagonal, 2, 0},
    {"serpentine", draw_serpentine, 0, SHAPE_RECORD},
    {"block", draw_block, 0, SHAPE_RECORD},
};
