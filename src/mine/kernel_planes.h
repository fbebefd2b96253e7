// What can be told of each cell from its neighbours alone, for many cells at once. Every kernel
// compiles this with its own LANES.
//
// The board is one long string of bits, so each neighbour is the whole string shifted.
#pragma once

#include "base/lanes.h"
#include "mine/regions.h"

// Clockwise, so that a quarter turn adds two.
enum direction { N, NE, E, SE, S, SW, W, NW, DIRECTIONS };

// A distance in bits, split for a shift.
struct offset {
    ptrdiff_t words;
    unsigned bits;
};

static inline void neighbour_offsets(struct offset offsets[DIRECTIONS], size_t stride) {
    const ptrdiff_t row = (ptrdiff_t)stride;
    const ptrdiff_t distances[DIRECTIONS] = {-row, 1 - row, 1, row + 1, row, row - 1, -1, -row - 1};
#pragma GCC unroll 8
    for (size_t d = 0; d < DIRECTIONS; d++)
        offsets[d] = (struct offset){distances[d] >> 6, (unsigned)(distances[d] & 63)};
}

static inline lanes load_shifted(const uint64_t *words, struct offset offset) {
    return join_lanes(load_lanes(words + offset.words), load_lanes(words + offset.words + 1),
                      offset.bits);
}

// Fills in `blank`. Says whether the count of numbers is odd.
static inline bool find_blanks(struct regions *regions, const struct board *board,
                               const struct offset offsets[DIRECTIONS]) {
    lanes numbers = {0};
    const uint64_t *mines = board->planes[0];
    uint64_t *blank = regions->blank + board->margin;
    const uint64_t *on_board = regions->cells + board->margin;
    for (size_t word = 0, words = board->words; word < words; word += LANES) {
        lanes touched = load_lanes(mines + word);
#pragma GCC unroll 8
        for (size_t d = 0; d < DIRECTIONS; d++)
            touched |= load_shifted(mines + word, offsets[d]);
        const lanes cells = load_lanes(on_board + word);
        store_lanes(blank + word, cells & ~touched);
        numbers ^= (cells & touched) ^ load_lanes(mines + word);
    }
    uint64_t folded = 0;
    for (size_t lane = 0; lane < LANES; lane++)
        folded ^= numbers[lane];
    return count_bits(folded) % 2;
}

struct features {
    lanes starts;   // of runs
    lanes contacts; // one for each run and run above it that touch, where the later one starts
    lanes bridges;  // numbers whose blank neighbours make two groups, perhaps of two regions
};

// Two groups are always a corner on its own and something on the far side of the number.
static inline lanes has_two_groups(const lanes blank[DIRECTIONS]) {
    lanes two = {0};
#pragma GCC unroll 4
    for (size_t corner = NE; corner < DIRECTIONS; corner += 2)
        two |= blank[corner] & ~blank[corner - 1] & ~blank[(corner + 1) % DIRECTIONS] &
               (blank[(corner + 3) % DIRECTIONS] | blank[(corner + 4) % DIRECTIONS] |
                blank[(corner + 5) % DIRECTIONS]);
    return two;
}

static inline struct features find_features(const uint64_t *blanks, const uint64_t *cells,
                                            const struct offset offsets[DIRECTIONS]) {
    lanes blank[DIRECTIONS];
#pragma GCC unroll 8
    for (size_t d = 0; d < DIRECTIONS; d++)
        blank[d] = load_shifted(blanks, offsets[d]);
    const lanes here = load_lanes(blanks);
    const lanes starts = here & ~blank[W];
    return (struct features){
        .starts = starts,
        .contacts = (starts & (blank[N] | blank[NW])) | (blank[N] & ~blank[NW] & (here | blank[W])),
        .bridges = load_lanes(cells) & ~here & has_two_groups(blank), // no mine has any
    };
}
