// What a neighbour and a side are, for the Hex oracles alone.
#pragma once

#include "hex.h"

enum { HEX_NEIGHBOURS = 6 };

// Unsigned, so a step off the top or the left wraps round to a place that is off the board too.
struct hex_place {
    uint32_t row, col;
};

static inline struct hex_place oracle_hex_neighbour(struct hex_place place, size_t direction) {
    static const int32_t steps[HEX_NEIGHBOURS][2] = {{0, -1}, {0, 1},  {-1, 0},
                                                     {1, 0},  {1, -1}, {-1, 1}};
    return (struct hex_place){place.row + (uint32_t)steps[direction][0],
                              place.col + (uint32_t)steps[direction][1]};
}

static inline bool oracle_hex_on_board(struct hex_place place, size_t n) {
    return place.row < n && place.col < n;
}

static inline size_t oracle_hex_index(struct hex_place place, size_t n) {
    return place.row * n + place.col;
}

// Cell `i` of the top row for Jimmy, of the left column for Chen.
static inline struct hex_place oracle_hex_first_side(enum oracle_hex_player player, size_t i) {
    return player == ORACLE_JIMMY ? (struct hex_place){0, (uint32_t)i}
                                  : (struct hex_place){(uint32_t)i, 0};
}

// 0 on the player's first side, n - 1 on the opposite one.
static inline size_t oracle_hex_progress(enum oracle_hex_player player, struct hex_place place) {
    return player == ORACLE_JIMMY ? place.row : place.col;
}
