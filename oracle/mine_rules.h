// What a neighbour and a blank are, for the Mine oracles alone.
#pragma once

#include "mine.h"

#include <stdbool.h>

struct mine_grid {
    const uint8_t *cells;
    size_t rows, cols;
};

// Narrow, since a flood fill may stack up most of the board.
struct mine_place {
    uint32_t row, col;
};

// Rows `top` to `bottom` and columns `left` to `right`, ends included.
struct mine_box {
    size_t top, bottom, left, right;
};

// A cell and its eight neighbours, less those off the board.
static inline struct mine_box oracle_mine_around(const struct mine_grid *grid, size_t row,
                                                 size_t col) {
    return (struct mine_box){
        .top = row > 0 ? row - 1 : row,
        .bottom = row + 1 < grid->rows ? row + 1 : row,
        .left = col > 0 ? col - 1 : col,
        .right = col + 1 < grid->cols ? col + 1 : col,
    };
}

// Whether there is no mine on the cell or next to it.
static inline bool oracle_mine_is_blank(const struct mine_grid *grid, size_t row, size_t col) {
    const struct mine_box box = oracle_mine_around(grid, row, col);
    for (size_t r = box.top; r <= box.bottom; r++)
        for (size_t c = box.left; c <= box.right; c++)
            if (grid->cells[r * grid->cols + c] == ORACLE_MINE)
                return false;
    return true;
}
