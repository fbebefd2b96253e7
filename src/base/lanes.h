// Words side by side. The file that includes this defines LANES to suit its instruction set.
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>
#if LANES > 2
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
#if LANES == 8
    return (lanes)_mm512_shrdv_epi64((__m512i)low, (__m512i)high, _mm512_set1_epi64(shift));
#elif LANES == 4
    return (lanes)(_mm256_srlv_epi64((__m256i)low, _mm256_set1_epi64x(shift)) |
                   _mm256_sllv_epi64((__m256i)high, _mm256_set1_epi64x(64 - shift)));
#else
    return low >> shift | high << 1 << (63 - shift);
#endif
}

// A bit for each lane that is not 0.
static inline uint64_t nonzero_lanes(lanes words) {
#if LANES == 8
    return _mm512_test_epi64_mask((__m512i)words, (__m512i)words);
#elif LANES == 4
    return (uint64_t)_mm256_movemask_pd((__m256d)(words != 0));
#else
    return (uint64_t)(words[0] != 0) | (uint64_t)(words[1] != 0) << 1;
#endif
}
