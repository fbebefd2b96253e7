#include "hex/kernel.h"
#include "hex/kernel_scan.h"

#define LANES 8
#include "base/lanes.h"

static inline struct classes classify(const char *block) {
    const __m512i bytes = _mm512_loadu_si512(block);
    return (struct classes){.zeros = _mm512_cmpeq_epi8_mask(bytes, _mm512_set1_epi8('0')),
                            .ones = _mm512_cmpeq_epi8_mask(bytes, _mm512_set1_epi8('1')),
                            .minuses = _mm512_cmpeq_epi8_mask(bytes, _mm512_set1_epi8('-')),
                            .separators = separators_in_block(bytes)};
}

// The rows one further down.
static inline lanes next_rows(lanes rows, lanes following) {
    return (lanes)_mm512_alignr_epi64((__m512i)following, (__m512i)rows, 1);
}

#include "hex/kernel_rows.h"

const struct hex_kernel hex_kernel_avx512 = {scan_cells, reduce, ROWS_SIDE};
