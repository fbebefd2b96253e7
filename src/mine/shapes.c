#include "base/memory.h"
#include "grid/generate.h"
#include "mine/board.h"
#include "mine/generate.h"

struct spot {
    int64_t row, col;
};

static void fill(struct board *board) {
    board_fill(board, 0, 0, board->rows, board->cols, MINE);
}

// Clears the mines round a cell, so that it is blank.
static void carve(struct board *board, struct spot spot) {
    if (board_holds(board, spot.row, spot.col))
        board_fill(board, spot.row - 1, spot.col - 1, 3, 3, SAFE);
}

// Often at an end, where a side of the board cuts the shape.
static int64_t choose_place(struct choices *choices, uint32_t places) {
    const uint32_t kind = choose(choices, 4);
    return kind == 0 ? 0 : kind == 1 ? places - 1 : choose(choices, places);
}

static struct spot choose_spot(const struct board *board, struct choices *choices) {
    const int64_t row = choose_place(choices, board->rows);
    return (struct spot){row, choose_place(choices, board->cols)};
}

// A few changed cells, so that a regular shape does not always have the same parities.
static void roughen(struct board *board, struct choices *choices) {
    for (uint32_t left = choose(choices, 4); left > 0; left--) {
        const size_t row = choose(choices, board->rows);
        const size_t col = choose(choices, board->cols);
        board_set(board, row, col, !is_mine(board, row, col));
    }
}

static void draw_uniform(struct board *board, struct choices *choices) {
    sprinkle(board, choose(choices, 90), choices);
}

static void draw_sparse(struct board *board, struct choices *choices) {
    const size_t most = board_cells(board) / (20U << choose(choices, 6)) + 1;
    board_change_some(board, SAFE, MINE, choose_between(choices, 1, (uint32_t)most), choices);
}

static void draw_dense(struct board *board, struct choices *choices) {
    sprinkle(board, choose_between(choices, 50, 250), choices);
}

static void draw_empty(struct board *board, struct choices *choices) {
    (void)board;
    (void)choices;
}

static void draw_full(struct board *board, struct choices *choices) {
    (void)choices;
    fill(board);
}

// Each coordinate is a choice of its own, which a fuzzer can steer.
static void draw_scattered(struct board *board, struct choices *choices) {
    for (uint32_t left = choose(choices, (uint32_t)MIN(board_cells(board) / 3 + 2, 32)); left > 0;
         left--) {
        const size_t row = choose(choices, board->rows);
        board_set(board, row, choose(choices, board->cols), MINE);
    }
}

// A maze: each crossing of a lattice opens upwards or to the left, and now and then neither.
static void draw_corridors(struct board *board, struct choices *choices) {
    fill(board);
    const int64_t pitch = choose_between(choices, 4, 6);
    const uint32_t dead_end_odds = 4U << choose(choices, 12);
    struct choices turns = choices_fork(choices);
    for (int64_t row = 0; row < board->rows + pitch - 1; row += pitch)
        for (int64_t col = 0; col < board->cols + pitch - 1; col += pitch) {
            const bool up = col == 0 || (row > 0 && choose_one_in(&turns, 2));
            const int64_t length = choose_one_in(&turns, dead_end_odds) ? 0 : pitch;
            for (int64_t step = 0; step <= length; step++)
                carve(board, (struct spot){row - up * step, col - !up * step});
        }
    roughen(board, choices);
}

static void carve_step(struct board *board, int64_t row, int64_t col) {
    carve(board, (struct spot){row, col});
}

static void draw_spiral(struct board *board, struct choices *choices) {
    fill(board);
    walk_spiral(board, board->rows, board->cols, choose_between(choices, 4, 6), carve_step);
    roughen(board, choices);
}

static void draw_rings(struct board *board, struct choices *choices) {
    const int64_t pitch = choose_between(choices, 4, 7);
    int64_t inset = choose(choices, (uint32_t)pitch);
    for (; 2 * inset < MIN(board->rows, board->cols); inset += pitch) {
        const int64_t height = board->rows - 2 * inset, width = board->cols - 2 * inset;
        board_fill(board, inset, inset, 1, width, MINE);
        board_fill(board, inset + height - 1, inset, 1, width, MINE);
        board_fill(board, inset, inset, height, 1, MINE);
        board_fill(board, inset, inset + width - 1, height, 1, MINE);
        if (choose_one_in(choices, 4))
            board_fill(board, inset, inset, 2, 2, SAFE);
    }
    roughen(board, choices);
}

static void draw_tiny_regions(struct board *board, struct choices *choices) {
    fill(board);
    const int64_t first = choose(choices, 2);
    struct choices gaps = choices_fork(choices);
    for (int64_t row = first; row < board->rows; row += 4)
        for (int64_t col = first; col < board->cols; col += 4)
            if (!choose_one_in(&gaps, 8))
                carve(board, (struct spot){row, col});
    roughen(board, choices);
}

// Blanks that touch only at their corners.
static void draw_diagonals(struct board *board, struct choices *choices) {
    fill(board);
    const uint32_t longer = MAX(board->rows, board->cols);
    for (uint32_t lines = 1 + choose(choices, longer / 8 + 2); lines > 0; lines--) {
        struct spot spot = choose_spot(board, choices);
        const int64_t down = spot.row * 2 < board->rows ? 1 : -1;
        int64_t right = spot.col * 2 < board->cols ? 1 : -1;
        for (uint32_t left = choose_between(choices, 2, MIN(longer, 64) + 1); left > 0; left--) {
            carve(board, spot);
            right = choose_one_in(choices, 8) ? -right : right;
            spot = (struct spot){spot.row + down, spot.col + right};
        }
    }
    roughen(board, choices);
}

// One-cell regions two steps apart, each sharing numbers with an earlier one.
static void draw_shared_chain(struct board *board, struct choices *choices) {
    static const struct spot steps[] = {{2, 2},  {2, -2}, {-2, 2}, {-2, -2}, {2, 1},   {1, 2},
                                        {2, -1}, {-1, 2}, {-2, 1}, {1, -2},  {-2, -1}, {-1, -2}};
    enum { MOST_REGIONS = 12, DIAGONAL_STEPS = 4 };
    fill(board);
    struct spot spots[MOST_REGIONS] = {choose_spot(board, choices)};
    carve(board, spots[0]);
    uint32_t count = 1;
    const uint32_t kinds = choose_one_in(choices, 2) ? COUNT_OF(steps) : DIAGONAL_STEPS;
    for (uint32_t left = choose_between(choices, 4, 24); left > 0 && count < MOST_REGIONS; left--) {
        const struct spot from =
            spots[choose_one_in(choices, 3) ? choose(choices, count) : count - 1];
        const struct spot step = steps[choose(choices, kinds)];
        const struct spot to = {from.row + step.row, from.col + step.col};
        if (board_holds(board, to.row, to.col) && is_mine(board, (size_t)to.row, (size_t)to.col)) {
            carve(board, to);
            spots[count++] = to;
        }
    }
    roughen(board, choices);
}

// A wall of mines that steps up and down, so that the regions on its two sides share most of it.
static void draw_zigzag(struct board *board, struct choices *choices) {
    const int64_t middle = board->rows / 2;
    for (int64_t col = choose(choices, 3); col < board->cols; col += 3)
        board_fill(board, col % 2 ? middle - 1 : middle + 1, col, 1, 1, MINE);
    roughen(board, choices);
}

// Few enough safe cells for the game tree, anywhere on a board of any size.
static void draw_pocket(struct board *board, struct choices *choices) {
    enum { MOST_SAFE = 14 };
    fill(board);
    const uint32_t height = choose_between(choices, 1, MIN(board->rows, 5));
    const uint32_t width = choose_between(choices, 1, MIN(board->cols, 20 / height));
    const int64_t top = choose_place(choices, board->rows - height + 1);
    const int64_t left = choose_place(choices, board->cols - width + 1);
    uint32_t safe = 0;
    for (uint32_t cell = 0; cell < height * width && safe < MOST_SAFE; cell++)
        if (!choose_one_in(choices, 8)) {
            board_set(board, (size_t)top + cell / width, (size_t)left + cell % width, SAFE);
            safe++;
        }
}

// Changes the parities of a record at little cost to it.
static void roughen_last_row(struct board *board, struct choices *choices) {
    for (uint32_t left = choose(choices, 4); left > 0; left--)
        board_set(board, board->rows - 1, board->cols - 1 - choose(choices, MIN(board->cols, 12)),
                  MINE);
}

// Squares of 3x3 round single mines tile the plane, so one cell in ten is a region.
static void draw_most_regions(struct board *board, struct choices *choices) {
    fill(board);
    for (int64_t row = 0; row < board->rows; row++)
        for (int64_t col = 7 * row % 10; col < board->cols; col += 10)
            carve(board, (struct spot){row, col});
    roughen_last_row(board, choices);
}

// No blank, and eight numbers to a mine.
static void draw_most_numbers(struct board *board, struct choices *choices) {
    for (size_t row = board->rows % 3 != 1; row < board->rows; row += 3)
        for (size_t col = board->cols % 3 != 1; col < board->cols; col += 3)
            board_set(board, row, col, MINE);
    roughen_last_row(board, choices);
}

// Diagonals of blanks and of mines in turn, with two of numbers between, in a frame that joins
// them.
static void draw_longest_border(struct board *board, struct choices *choices) {
    for (size_t row = 2; row + 2 < board->rows; row++)
        for (size_t col = 2 + row % 6; col + 2 < board->cols; col += 6)
            board_set(board, row, col, MINE);
    roughen_last_row(board, choices);
}

// One corridor with no fork or gap, as tightly wound as walls allow.
static void draw_serpentine(struct board *board, struct choices *choices) {
    for (int64_t row = 2; row < board->rows; row += 4)
        board_fill(board, row, row % 8 == 2 ? -2 : 2, 1, board->cols, MINE);
    roughen_last_row(board, choices);
}

const struct shape mine_shapes[MINE_SHAPE_COUNT] = {
    [MINE_UNIFORM] = {"uniform", draw_uniform, 8, 0},
    [MINE_SCATTERED] = {"scattered", draw_scattered, 4, 0},
    {"sparse", draw_sparse, 3, 0},
    {"dense", draw_dense, 2, 0},
    {"empty", draw_empty, 1, SHAPE_NO_MARKS},
    {"full", draw_full, 1, SHAPE_ALL_MARKS},
    {"row", draw_uniform, 1, SHAPE_ONE_ROW},
    {"column", draw_uniform, 1, SHAPE_ONE_COLUMN},
    {"corridors", draw_corridors, 2, 0},
    {"spiral", draw_spiral, 1, 0},
    {"rings", draw_rings, 2, 0},
    {"tiny-regions", draw_tiny_regions, 2, 0},
    {"diagonals", draw_diagonals, 3, 0},
    {"shared-chain", draw_shared_chain, 5, SHAPE_BREAKS_PROMISE},
    {"zigzag", draw_zigzag, 1, SHAPE_BREAKS_PROMISE},
    {"pocket", draw_pocket, 4, 0},
    {"most-regions", draw_most_regions, 0, SHAPE_RECORD},
    {"most-numbers", draw_most_numbers, 0, SHAPE_RECORD},
    {"longest-border", draw_longest_border, 0, SHAPE_RECORD},
    {"serpentine", draw_serpentine, 0, SHAPE_RECORD},
};
