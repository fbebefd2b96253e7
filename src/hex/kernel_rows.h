// Majority reduction (see kernel_small.h) with a row in each lane, for rows of up to two words. The
// kernel supplies LANES and next_rows.
#pragma once

#include "base/memory.h"
#include "hex/kernel_small.h"

enum { ROWS_SIDE = 128 };

struct rows {
    _Alignas(64) uint64_t low[ROWS_SIDE + LANES], high[ROWS_SIDE + LANES];
};

// One step, on the first `wide` rows whole and on the low words of the first `narrow`.
static inline void reduce_rows(struct rows *black, size_t wide, size_t narrow) {
    lanes low = load_lanes(black->low), high = load_lanes(black->high);
    size_t row = 0;
    for (; row < wide; row += LANES) {
        const lanes next_low = load_lanes(black->low + row + LANES);
        const lanes next_high = load_lanes(black->high + row + LANES);
        store_lanes(black->low + row,
                    MAJORITY(low, join_lanes(low, high, 1), next_rows(low, next_low)));
        store_lanes(black->high + row, MAJORITY(high, high >> 1, next_rows(high, next_high)));
        low = next_low;
        high = next_high;
    }
    for (; row < narrow; row += LANES) {
        const lanes next_low = load_lanes(black->low + row + LANES);
        store_lanes(black->low + row, MAJORITY(low, low >> 1, next_rows(low, next_low)));
        low = next_low;
    }
}

// Black is the set bits of `plane`, each word XORed with `flip`.
static bool black_wins(const uint64_t *plane, uint64_t flip, size_t side) {
    struct rows black;
    const uint64_t low_mask = low_bits(side), high_mask = low_bits(side > 64 ? side - 64 : 0);
    for (size_t row = 0; row < side; row++) {
        black.low[row] = (bits_from(plane, row * side) ^ flip) & low_mask;
        black.high[row] = (bits_from(plane, row * side + 64) ^ flip) & high_mask;
    }
    for (size_t row = side; row < (side + LANES - 1) / LANES * LANES + LANES; row++)
        black.low[row] = black.high[row] = UINT64_MAX;
    // A step leaves a triangle with `reach` cells in its first row, and needs one more of the last.
    for (size_t reach = 2 * side - 2; reach > 0; reach--)
        reduce_rows(&black, side > 64 && reach > 63 ? MIN(side, reach - 63) : 0, MIN(side, reach));
    return black.low[0] & 1;
}

static enum stone reduce(const struct board *board) {
    if (board->rows <= SMALL_SIDE)
        return reduce_small(board);
    if (black_wins(stones_of(board, JIMMY), 0, board->rows))
        return JIMMY;
    return black_wins(stones_of(board, CHEN), UINT64_MAX, board->rows) ? EMPTY : CHEN;
}
