// Two different sequences of one length that a polynomial hash takes for the same.
#pragma once

#include "base/choices.h"

struct polynomial {
    uint64_t base, modulus; // the first symbol has the highest power
};

// Zeroed, there are none.
struct twins {
    int64_t *sides[2];
    size_t length;
};

// Of symbols from 0 to below `symbols`, under each of the hashes. None if they would be longer.
struct twins find_twins(const struct polynomial *hashes, size_t count, uint32_t symbols,
                        size_t longest, struct choices *choices);

// Of zeros and ones, under any odd base modulo 2^64 if the length is 1024, and 2^32 if it is 128.
struct twins thue_morse_twins(size_t length);

// The numbers below twice the length, split so that their sums of low powers are equal.
struct twins prouhet_twins(size_t length);
