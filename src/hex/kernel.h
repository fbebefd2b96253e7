// The parts of reading and solving Hex that have a version for each instruction set.
#pragma once

#include "base/cpu.h"
#include "hex/board.h"

struct hex_kernel {
    // Takes the cells from `first` on while they are written 0, 1 or -1 between plain separators,
    // moves `*at` past them and returns their count. What it stops at is left to the scanner.
    size_t (*scan_cells)(const char **at, const char *end, struct board *board, size_t first);

    // The winner by majority reduction, for sides up to `reduce_side`.
    enum stone (*reduce)(const struct board *board);
    uint32_t reduce_side;
};

extern const struct hex_kernel hex_kernel_portable, hex_kernel_avx2, hex_kernel_avx512;

static inline const struct hex_kernel *hex_kernel(enum kernel kernel) {
    static const struct hex_kernel *const kernels[KERNEL_COUNT] = KERNEL_TABLE(hex_kernel);
    return kernels[kernel];
}
