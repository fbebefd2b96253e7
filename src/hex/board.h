// How a Hex board is held. The marks are also the answers, with EMPTY for "yet".
#pragma once

#include "grid/board.h"

enum stone { EMPTY = 0, JIMMY = 1, CHEN = 2 };

#define HEX_FORMAT \
    { .marks = 2, .guard_columns = 0 }

enum { HEX_NEIGHBOURS = 6 };

struct hex_step {
    int32_t row, col;
};

static inline struct hex_step hex_neighbour(size_t i) {
    static const struct hex_step steps[HEX_NEIGHBOURS] = {{1, 0},  {0, 1},  {1, -1},
                                                          {-1, 1}, {0, -1}, {-1, 0}};
    return steps[i];
}

static inline enum stone opponent(enum stone player) {
    return player == JIMMY ? CHEN : JIMMY;
}

static inline uint64_t *stones_of(const struct board *board, enum stone player) {
    return board->planes[player - 1];
}
