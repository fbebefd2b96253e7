#include "grid/problem/mutate.h"

#include "base/memory.h"
#include "grid/board_test.h"

enum { LARGEST_SIDE = 64 };

// Where this number is one of the operands, the other; or else a neighbour or a constant.
static int64_t next_number(int64_t number, int64_t most, const struct mutation *mutation,
                           struct choices *choices) {
    const struct operands operands = mutation->operands;
    const int64_t next = number == operands.left    ? operands.right
                         : number == operands.right ? operands.left
                         : choose_one_in(choices, 2)
                             ? choose_constant(mutation->clues, choices, 0, most)
                             : number + 2 * (int64_t)choose(choices, 2) - 1;
    return next >= 0 && next <= most ? next : number;
}

// The cells keep their places, and repeat where the board has grown.
static void resize(const struct game *game, const struct board *old,
                   const struct mutation *mutation, struct choices *choices, struct board *board) {
    const bool changes_rows = game->limits.square || choose_one_in(choices, 2);
    const int64_t side =
        next_number(changes_rows ? old->rows : old->cols, LARGEST_SIDE, mutation, choices);
    const uint32_t rows = changes_rows ? (uint32_t)MAX(side, 1) : old->rows,
                   cols = !changes_rows || game->limits.square ? (uint32_t)MAX(side, 1) : old->cols;
    board_reset(board, game->format, rows, cols);
    for (size_t row = 0; row < rows; row++)
        for (size_t col = 0; col < cols; col++)
            board_set(board, row, col, board_get(old, row % old->rows, col % old->cols));
}

// The rim is where a program's special cases are.
static size_t choose_line(uint32_t count, struct choices *choices) {
    const uint32_t way = choose(choices, 4);
    return way == 0 ? 0 : way == 1 ? count - 1 : choose(choices, count);
}

static void change_cells(struct board *board, struct choices *choices) {
    for (uint32_t count = 1U << choose(choices, 3); count > 0; count--) {
        const size_t row = choose_line(board->rows, choices),
                     col = choose_line(board->cols, choices);
        board_set(board, row, col,
                  (uint8_t)((board_get(board, row, col) +
                             choose_between(choices, 1, board->format.marks)) %
                            (board->format.marks + 1U)));
    }
}

void mutate_boards(const struct mutation *mutation, const struct board_request *request,
                   struct choices *choices, struct batch *batch) {
    const struct game *game = batch->game;
    const struct input *parent = boards_of(mutation->parent), *other = boards_of(mutation->other);
    const struct board *old = &parent->boards[choose(choices, (uint32_t)parent->count)];
    const uint32_t way = choose(choices, 8);
    int64_t marks = request->has_marks ? (int64_t)request->marks : ANY_COUNT;
    if (way < 2 && !request->rows)
        resize(game, old, mutation, choices, &batch->next);
    else
        board_copy(&batch->next, old);
    if (way == 2 && game->counts_marks && marks == ANY_COUNT)
        marks =
            next_number((int64_t)board_marks(old), (int64_t)board_cells(old), mutation, choices);
    else if (way >= 2)
        change_cells(&batch->next, choices);
    game->conform(&batch->next, request->set, marks, choices);
    // What one case leaves to the next shows only with two.
    if (choose_one_in(choices, 8))
        batch_add(batch, &other->boards[choose(choices, (uint32_t)other->count)]);
    if (board_in_set(game, &batch->next, request->set))
        batch_add(batch, &batch->next);
}
