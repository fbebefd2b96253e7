// The parts of reading and solving Mine that have a version for each instruction set.
#pragma once

#include "base/cpu.h"
#include "mine/regions.h"

// A scan may write this many numbers past those it was asked for.
enum { SCAN_SLACK = 40 };

struct mine_kernel {
    // Takes up to `wanted` numbers of one to four digits between plain separators, and moves `*at`
    // past them. They must be below limits[0] and limits[1] in turn. It may stop early, and does
    // before anything else: the scanner then reads that or explains what is wrong with it.
    size_t (*scan_numbers)(const char **at, const char *end, uint16_t *numbers, size_t wanted,
                           const uint16_t limits[2]);

    // The numbers are rows and columns in turn, all on the board.
    void (*place_mines)(struct board *board, const uint16_t *numbers, size_t mines);

    void (*find_regions)(struct regions *regions, const struct board *board);
};

extern const struct mine_kernel mine_kernel_portable, mine_kernel_avx2, mine_kernel_avx512;

static inline const struct mine_kernel *mine_kernel(enum kernel kernel) {
    static const struct mine_kernel *const kernels[KERNEL_COUNT] = KERNEL_TABLE(mine_kernel);
    return kernels[kernel];
}
