// A grid whose cells are empty (0) or hold a mark (1 or 2), with one plane of bits for each mark.
#pragma once

#include "base/bits.h"
#include "base/choices.h"

enum { BOARD_MAX_SIDE = 10000, BOARD_MAX_MARKS = 2 };

struct board_format {
    uint8_t marks;
    uint8_t guard_columns; // zero bits after each row, so that a shift cannot wrap round
};

// Zeroed, it is a board with no cells, ready for board_reset.
struct board {
    struct board_format format;
    uint32_t rows, cols;
    size_t stride; // cell (r, c) is bit r * stride + c
    size_t words;  // of one plane
    size_t margin; // zero words before and after each plane: a row and a vector can be read there
    uint64_t *planes[BOARD_MAX_MARKS];
    uint32_t listing; // seeds the order in which a text lists the marks; 0 is reading order

    uint64_t *storage;
    size_t capacity;
};

// Makes it an empty board of that size, in time that follows the new size.
void board_reset(struct board *board, struct board_format format, uint32_t rows, uint32_t cols);
void board_free(struct board *board);
void board_copy(struct board *copy, const struct board *board);
bool board_equal(const struct board *a, const struct board *b);

static inline size_t board_cells(const struct board *board) {
    return (size_t)board->rows * board->cols;
}

static inline bool board_holds(const struct board *board, int64_t row, int64_t col) {
    return row >= 0 && row < board->rows && col >= 0 && col < board->cols;
}

static inline uint8_t board_get(const struct board *board, size_t row, size_t col) {
    const size_t position = row * board->stride + col;
    return (uint8_t)(bit_at(board->planes[0], position) |
                     (board->format.marks > 1 && bit_at(board->planes[1], position)) << 1);
}

static inline void board_set(struct board *board, size_t row, size_t col, uint8_t mark) {
    const size_t position = row * board->stride + col;
    for (size_t plane = 0; plane < board->format.marks; plane++) {
        uint64_t *word = &board->planes[plane][position / 64];
        *word &= ~((uint64_t)1 << position % 64);
        *word |= (uint64_t)(mark == plane + 1) << position % 64;
    }
}

// The part of the rectangle that is on the board.
void board_fill(struct board *board, int64_t top, int64_t left, int64_t height, int64_t width,
                uint8_t mark);

// How many cells hold `mark`, which may be 0.
size_t board_count(const struct board *board, uint8_t mark);

static inline size_t board_marks(const struct board *board) {
    return board_cells(board) - board_count(board, 0);
}

// Turns `count` of the cells that hold `from` into `to`, every such set being as likely.
void board_change_some(struct board *board, uint8_t from, uint8_t to, size_t count,
                       struct choices *choices);

// One byte a cell, row by row: what oracles take.
void board_unpack(const struct board *board, uint8_t *cells);

// The same, in a buffer that is kept from one board to the next. Zeroed, it is ready.
struct plain_cells {
    uint8_t *cells;
    size_t capacity;
};
const uint8_t *plain_cells_of(struct plain_cells *buffer, const struct board *board);

enum turn { TURN_FLIP_ROWS = 1, TURN_FLIP_COLS = 2, TURN_TRANSPOSE = 4, TURN_SWAP_MARKS = 8 };

// `turns` is a sum of enum turn.
void board_turn(struct board *turned, const struct board *board, unsigned turns);

// The cases of one input file. Zeroed, it is empty; boards are kept for reuse when it is cleared.
struct input {
    struct board *boards;
    size_t count, capacity;
};

// A new last case, to be reset or copied into.
struct board *input_add(struct input *input);
void input_copy(struct input *copy, const struct input *input);
size_t input_cells(const struct input *input);
void input_free(struct input *input);
