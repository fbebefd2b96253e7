#include "base/cpu.h"

#include "base/status.h"

#include <stdlib.h>
#include <string.h>

const char *kernel_name(enum kernel kernel) {
    static const char *const names[KERNEL_COUNT] = {"portable", "avx2", "avx512"};
    return names[kernel];
}

// Each list of features matches the compiler flags that the Makefile gives that kernel's files.
static enum kernel fastest_supported(void) {
#ifdef __x86_64__
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") ||
        !__builtin_cpu_supports("bmi2") || !__builtin_cpu_supports("popcnt"))
        return KERNEL_PORTABLE;
    if (!__builtin_cpu_supports("avx512f") || !__builtin_cpu_supports("avx512bw") ||
        !__builtin_cpu_supports("avx512vbmi") || !__builtin_cpu_supports("avx512vbmi2"))
        return KERNEL_AVX2;
    return KERNEL_AVX512;
#else
    return KERNEL_PORTABLE;
#endif
}

struct kernel_range kernels_in_use(void) {
    const enum kernel fastest = fastest_supported();
    const char *forced = getenv("REFEREE_KERNEL");
    if (!forced || !*forced)
        return (struct kernel_range){KERNEL_PORTABLE, fastest};
    for (enum kernel kernel = KERNEL_PORTABLE; kernel < KERNEL_COUNT; kernel++) {
        if (strcmp(forced, kernel_name(kernel)) != 0)
            continue;
        if (kernel > fastest)
            die(STATUS_BAD_INPUT, "REFEREE_KERNEL: this processor cannot run '%s'; its best is %s",
                forced, kernel_name(fastest));
        return (struct kernel_range){kernel, kernel};
    }
    die(STATUS_BAD_INPUT, "REFEREE_KERNEL: unknown kernel '%s'; choose from portable, avx2, avx512",
        forced);
}
