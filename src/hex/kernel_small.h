// Majority reduction, for boards that fit in two words.
//
// Colour every cell black or white. With black below the board and white to its right, it is one
// corner of a triangle on which the game of Y is played, and black has a Y exactly if black joins
// top and bottom. Replacing each cell by the majority of itself, its right and its lower neighbour
// gives a Y board one smaller with the same winner (Schensted). After 2n - 2 steps, none with a
// branch, one cell is left. Jimmy has won if black wins as his stones alone; Chen has won if black
// loses as every cell that is not Chen's.
#pragma once

#include "hex/board.h"

#define MAJORITY(a, b, c) (((a) & (b)) | ((c) & ((a) | (b))))

enum { SMALL_SIDE = 11 };

struct two_words {
    uint64_t low, high;
};

static inline struct two_words reduce_step(struct two_words black, struct two_words has_right,
                                           unsigned side) {
    const uint64_t right_low = (black.low >> 1 | black.high << 63) & has_right.low;
    const uint64_t right_high = black.high >> 1 & has_right.high;
    const uint64_t below_low = black.low >> side | black.high << (64 - side);
    const uint64_t below_high = (uint64_t)((int64_t)black.high >> side);
    return (struct two_words){MAJORITY(black.low, right_low, below_low),
                              MAJORITY(black.high, right_high, below_high)};
}

static inline enum stone reduce_small(const struct board *board) {
    const unsigned side = board->rows, cells = side * side;
    struct two_words has_right = {UINT64_MAX, UINT64_MAX};
    for (unsigned last = side - 1; last < cells; last += side)
        *(last < 64 ? &has_right.low : &has_right.high) ^= (uint64_t)1 << last % 64;
    const uint64_t *jimmy = stones_of(board, JIMMY), *chen = stones_of(board, CHEN);
    struct two_words down = {jimmy[0] | ~low_bits(cells),
                             jimmy[1] | ~low_bits(cells > 64 ? cells - 64 : 0)};
    struct two_words unblocked = {~chen[0], ~chen[1]};
    for (unsigned steps = 2 * side - 2; steps > 0; steps--) {
        down = reduce_step(down, has_right, side);
        unblocked = reduce_step(unblocked, has_right, side);
    }
    return (enum stone)((down.low & 1) * JIMMY + (~unblocked.low & 1) * CHEN);
}
