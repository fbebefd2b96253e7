// The instruction sets that kernels are written for, and which of them this processor has.
#pragma once

#include <stdbool.h>

// From slowest to fastest.
enum kernel { KERNEL_PORTABLE, KERNEL_AVX2, KERNEL_AVX512, KERNEL_COUNT };

// The initialiser of a game's table of kernels, which are named PREFIX_portable and so on.
#ifdef __x86_64__
#define KERNEL_TABLE(prefix) \
    { &prefix##_portable, &prefix##_avx2, &prefix##_avx512 }
#else
#define KERNEL_TABLE(prefix) \
    { &prefix##_portable }
#endif

struct kernel_range {
    enum kernel first, last;
};

const char *kernel_name(enum kernel kernel);

// The kernel that REFEREE_KERNEL names, or else all that the processor has. A name that is unknown
// or not supported here ends the program.
struct kernel_range kernels_in_use(void);
