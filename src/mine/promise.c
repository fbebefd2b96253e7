// "No number borders two regions": testing that, and repairing a board until it holds.
#include "base/memory.h"
#include "mine/board.h"
#include "mine/generate.h"
#include "mine/layout.h"

bool mine_keeps_promise(const struct board *board) {
    struct layout layout = {0};
    layout_build(&layout, board);
    const bool kept = !layout_next_shared(&layout, 0);
    layout_free(&layout);
    return kept;
}

// A mine on each shared number. That can split a region and make new ones, so it takes rounds.
static void bury_shared_numbers(struct board *board) {
    struct layout layout = {0};
    for (bool changed = true; changed;) {
        layout_build(&layout, board);
        changed = false;
        for (size_t cell = 0; (cell = layout_next_shared(&layout, cell));) {
            board_set(board, layout_row(&layout, cell), layout_col(&layout, cell), MINE);
            changed = true;
        }
    }
    layout_free(&layout);
}

static bool is_blank(const struct board *board, int64_t row, int64_t col) {
    if (!board_holds(board, row, col))
        return false;
    // The margins and the guard column stand for the cells off the board.
    const uint64_t *origin = board->planes[0] - board->margin;
    const size_t left = board->margin * 64 + (size_t)row * board->stride + (size_t)col - 1;
    return !((bits_from(origin, left - board->stride) | bits_from(origin, left) |
              bits_from(origin, left + board->stride)) &
             7);
}

// A number whose blank neighbours are not joined beside it. Every shared number is one, and unlike
// being shared, this depends on nothing more than two cells away.
static bool is_bridge(const struct board *board, int64_t row, int64_t col) {
    if (is_blank(board, row, col))
        return false;
    for (int64_t down = -1; down <= 1; down += 2)
        for (int64_t right = -1; right <= 1; right += 2)
            if (is_blank(board, row + down, col + right) && !is_blank(board, row + down, col) &&
                !is_blank(board, row, col + right) &&
                (is_blank(board, row - down, col) || is_blank(board, row, col - right) ||
                 is_blank(board, row - down, col - right)))
                return true;
    return false;
}

// Takes mines away until there is no bridge. The empty board has none, so this ends.
static void clear_bridges(struct board *board) {
    for (bool changed = true; changed;) {
        changed = false;
        for (int64_t row = 0; row < board->rows; row++)
            for (int64_t col = 0; col < board->cols; col++)
                if (is_bridge(board, row, col)) {
                    board_fill(board, row - 1, col - 1, 3, 3, SAFE);
                    changed = true;
                }
    }
}

static bool add_mine_without_bridge(struct board *board, int64_t row, int64_t col) {
    if (is_mine(board, (size_t)row, (size_t)col))
        return false;
    board_set(board, (size_t)row, (size_t)col, MINE);
    for (int64_t r = row - 2; r <= row + 2; r++)
        for (int64_t c = col - 2; c <= col + 2; c++)
            if (is_bridge(board, r, c)) {
                board_set(board, (size_t)row, (size_t)col, SAFE);
                return false;
            }
    return true;
}

// Repairs a board and keeps its count of mines.
static void move_mines(struct board *board, size_t mines, struct choices *choices) {
    clear_bridges(board);
    struct choices darts = choices_fork(choices);
    size_t missing = mines - board_count(board, MINE);
    for (size_t tries = 64 * board_cells(board); missing > 0 && tries > 0; tries--) {
        const int64_t row = choose(&darts, board->rows);
        missing -= add_mine_without_bridge(board, row, choose(&darts, board->cols));
    }
    if (missing == 0)
        return;
    // Mines packed in reading order leave one region at most.
    board_fill(board, 0, 0, board->rows, board->cols, SAFE);
    board_fill(board, 0, 0, (int64_t)(mines / board->cols), board->cols, MINE);
    board_fill(board, (int64_t)(mines / board->cols), 0, 1, (int64_t)(mines % board->cols), MINE);
}

void mine_conform(struct board *board, enum board_set set, int64_t mines, struct choices *choices) {
    if (mines == ANY_COUNT) {
        if (set == BOARDS_CONTEST)
            bury_shared_numbers(board);
        return;
    }
    const size_t wanted = (size_t)mines, present = board_count(board, MINE);
    if (wanted > present)
        board_change_some(board, SAFE, MINE, wanted - present, choices);
    else
        board_change_some(board, MINE, SAFE, present - wanted, choices);
    if (set == BOARDS_CONTEST && !mine_keeps_promise(board))
        move_mines(board, wanted, choices);
}
