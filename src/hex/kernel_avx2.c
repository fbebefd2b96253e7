#include "hex/kernel.h"
#include "hex/kernel_scan.h"

#define LANES 4
#include "base/lanes.h"

static inline uint64_t matches(__m256i bytes, char wanted, size_t half) {
    return mask_of_half(_mm256_cmpeq_epi8(bytes, _mm256_set1_epi8(wanted)), half);
}

static inline struct classes classify(const char *block) {
    struct classes classes = {0};
#pragma GCC unroll 2
    for (size_t half = 0; half < 2; half++) {
        const __m256i bytes = load_half(block, half);
        classes.zeros |= matches(bytes, '0', half);
        classes.ones |= matches(bytes, '1', half);
        classes.minuses |= matches(bytes, '-', half);
        classes.separators |= mask_of_half(separators_in_half(bytes), half);
    }
    return classes;
}

// The rows one further down.
static inline lanes next_rows(lanes rows, lanes following) {
    const __m256i seam = _mm256_permute2x128_si256((__m256i)rows, (__m256i)following, 0x21);
    return (lanes)_mm256_alignr_epi8(seam, (__m256i)rows, 8);
}

#include "hex/kernel_rows.h"

const struct hex_kernel hex_kernel_avx2 = {scan_cells, reduce, ROWS_SIDE};
