#include "grid/fixed_boards.h"

#include "base/memory.h"
#include "grid/cases.h"
#include "grid/generate.h"

void regression_boards(const struct game *game, enum board_set set, struct input *boards) {
    struct input stored = {0};
    read_regressions(game, &stored);
    for (const struct board *board = stored.boards; board < stored.boards + stored.count; board++)
        if (MAX(board->rows, board->cols) <= game->limits.side && board_in_set(game, board, set))
            board_copy(input_add(boards), board);
    input_free(&stored);
}

void tiny_boards(const struct game *game, enum board_set set, struct input *boards) {
    const struct game_limits *limits = &game->limits;
    for (uint32_t cells = 1; cells <= limits->tiny_cells; cells++)
        for (uint32_t rows = 1; rows <= limits->tiny_side; rows++) {
            const uint32_t cols = cells / rows;
            if (rows * cols != cells || cols > limits->tiny_side ||
                (limits->square && rows != cols))
                continue;
            for (uint64_t number = 0; number < count_all_boards(game, rows, cols); number++) {
                struct board *board = input_add(boards);
                enumerate_board(game, rows, cols, number, board);
                boards->count -= !board_in_set(game, board, set);
            }
        }
}
