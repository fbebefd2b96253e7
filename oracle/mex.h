#pragma once

#include <stdint.h>

// The least number that is not in the set; bit i of `values` says whether i is.
static inline int32_t oracle_mex(uint64_t values) {
    int32_t least = 0;
    for (; values & 1; values >>= 1)
        least++;
    return least;
}
