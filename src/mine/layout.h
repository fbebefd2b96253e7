// Every cell labelled, by breadth-first search: the plain view of a board that the editorial
// method, the generator and the drawings use. Zeroed, it is ready to be built.
#pragma once

#include "grid/board.h"

// A blank's label is the number of its region, from 0 in reading order.
enum { LABEL_NUMBER = -1, LABEL_MINE = -2, LABEL_OUTSIDE = -3, LABEL_UNSEEN_BLANK = -4 };

struct layout {
    int32_t *labels; // with a frame of LABEL_OUTSIDE, so a cell of the board is never index 0
    size_t width, size, capacity;
    ptrdiff_t neighbours[8];
    uint32_t region_count;
    uint32_t *queue;
};

// The regions that a cell borders: none, one or two.
struct borders {
    uint32_t count;
    uint32_t regions[2];
};

void layout_build(struct layout *layout, const struct board *board);
void layout_free(struct layout *layout);

static inline size_t layout_cell(const struct layout *layout, size_t row, size_t col) {
    return (row + 1) * layout->width + col + 1;
}

static inline size_t layout_row(const struct layout *layout, size_t cell) {
    return cell / layout->width - 1;
}

static inline size_t layout_col(const struct layout *layout, size_t cell) {
    return cell % layout->width - 1;
}

struct borders layout_borders(const struct layout *layout, size_t number_cell);
uint32_t layout_mines_around(const struct layout *layout, size_t cell);

// The first number after `cell` that borders two regions, or 0.
size_t layout_next_shared(const struct layout *layout, size_t cell);

// The value by the published method, which gives a shared number to the first region to reach it.
int32_t mine_editorial(struct layout *layout, const struct board *board);
