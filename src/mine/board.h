// How a Mine board is held.
#pragma once

#include "grid/board.h"

enum { SAFE = 0, MINE = 1 };

#define MINE_FORMAT \
    { .marks = 1, .guard_columns = 1 }

static inline bool is_mine(const struct board *board, size_t row, size_t col) {
    return bit_at(board->planes[0], row * board->stride + col);
}
