// The words that a generator's random numbers come from.
//
// Each draw takes the next word. One that is above the draw's range is reduced modulo the range;
// but the 256 highest words count down from its top. Past the tape's end, words come from the seed.
// A fraction whose word is below 2^20 takes low bits from its place: chance gives no 0.0, and no
// two that are equal.
// Whatever a generator prints from any tape, it could have printed by chance, unless it replays.
#pragma once

#include "base/choices.h"

enum { TAPE_CAPACITY = 1 << 20 };

// A file in memory that the shims map. They write each draw back, as it was reduced.
struct tape_file {
    uint64_t length, most_draws, seed, draws;
    uint64_t replayed; // not 0 if the generator went back to numbers that it had drawn before
    uint64_t words[TAPE_CAPACITY]; // fewer if the file is shorter
};

// All that decides what a generator prints.
struct tape {
    uint32_t seed; // from 1 to INT32_MAX; also its argument
    uint64_t *words;
    size_t length;
};

static inline uint32_t choose_seed(struct choices *choices) {
    return choose_between(choices, 1, INT32_MAX);
}

// Fills words with draws that lean on small, equal and extreme values.
void lean(uint64_t *words, size_t count, struct choices *choices);
