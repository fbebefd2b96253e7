// Words side by side. The file that includes this defines LANES to suit its instruction set.
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>
#ifdef __AVX512VBMI2__
#include <immintrin.h>
#endif

typedef uint64_t lanes __attribute__((vector_size(8 * LANES)));

static inline lanes load_lanes(const uint64_t *words) {
    lanes loaded;
    memcpy(&loaded, words, sizeof loaded);
    return loaded;
}

static inline void store_lanes(uint64_t *words, lanes stored) {
    memcpy(words, &stored, sizeof stored);
}

// In each lane, 64 bits from bit `shift` on of the 128 that `high` and `low` make. 0 <= shift < 64.
static inline lanes join_lanes(lanes low, lanes high, unsigned shift) {
#ifdef __AVX512VBMI2__
    return (lanes)_mm512_shrdv_epi64((__m512i)low, (__m512i)high, _mm512_set1_epi64(shift));
#else
    return low >> shift | high << 1 << (63 - shift);
#endif
}
