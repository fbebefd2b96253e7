#include "base/block.h"
#include "mine/kernel.h"

static inline uint64_t gather_bits(uint64_t word, uint64_t mask) {
    return _pext_u64(word, mask);
}

// Writes in fours whatever the count, which makes the branch predictable.
static inline void list_bits(uint16_t *positions, uint64_t word, uint16_t first) {
    do {
#pragma GCC unroll 4
        for (size_t i = 0; i < 4; i++, word &= word - 1)
            *positions++ = (uint16_t)(first + _tzcnt_u64(word));
    } while (word);
}

#define LANES 4
#include "mine/kernel_runs.h"

struct digits {
    __m256i halves[2]; // a digit's value, or -1
    uint64_t mask;
};

static inline struct digits no_digits(void) {
    return (struct digits){{_mm256_set1_epi8(-1), _mm256_set1_epi8(-1)}, 0};
}

static inline struct digits classify(const char *block, uint64_t *separators) {
    struct digits digits = {.mask = 0};
    *separators = 0;
#pragma GCC unroll 2
    for (size_t half = 0; half < 2; half++) {
        const __m256i bytes = load_half(block, half);
        const __m256i values = _mm256_sub_epi8(bytes, _mm256_set1_epi8('0'));
        const __m256i other =
            _mm256_cmpeq_epi8(_mm256_max_epu8(values, _mm256_set1_epi8(10)), values);
        digits.halves[half] = _mm256_or_si256(values, other);
        digits.mask |= mask_of_half(other, half);
        *separators |= mask_of_half(separators_in_half(bytes), half);
    }
    digits.mask = ~digits.mask;
    return digits;
}

// For each of 32 bytes, the value of the digits just before it.
static inline void values_before(uint16_t values[32], __m256i half, __m256i half_before) {
    const __m256i seam = _mm256_permute2x128_si256(half_before, half, 0x21);
    const __m256i back[4] = {_mm256_alignr_epi8(half, seam, 15), _mm256_alignr_epi8(half, seam, 14),
                             _mm256_alignr_epi8(half, seam, 13),
                             _mm256_alignr_epi8(half, seam, 12)};
    // A shuffle gives 0 where the index is negative, so the sign carries "the number began later".
    const __m256i units =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 0, 0, 0, 0, 0));
    const __m256i tens = _mm256_mullo_epi16(units, _mm256_set1_epi16(10));
    const __m256i sign = _mm256_set1_epi8(-128);
    const __m256i third = _mm256_or_si256(back[2], _mm256_and_si256(back[1], sign));
    const __m256i fourth = _mm256_or_si256(back[3], _mm256_and_si256(third, sign));
    const __m256i low = _mm256_add_epi8(back[0], _mm256_shuffle_epi8(tens, back[1]));
    const __m256i high =
        _mm256_add_epi8(_mm256_shuffle_epi8(units, third), _mm256_shuffle_epi8(tens, fourth));
    const __m256i weights = _mm256_set1_epi16(100 << 8 | 1);
    const __m256i a = _mm256_maddubs_epi16(_mm256_unpacklo_epi8(low, high), weights);
    const __m256i b = _mm256_maddubs_epi16(_mm256_unpackhi_epi8(low, high), weights);
    store_lanes((void *)values, (lanes)_mm256_permute2x128_si256(a, b, 0x20));
    store_lanes((void *)(values + 16), (lanes)_mm256_permute2x128_si256(a, b, 0x31));
}

static inline bool convert(uint16_t *numbers, const struct digits *digits,
                           const struct digits *previous, const uint64_t after[4], uint64_t ends,
                           uint32_t limit_pair) {
    (void)after;
    _Alignas(32) uint16_t values[BLOCK_SIZE + 1];
    values_before(values, digits->halves[0], previous->halves[1]);
    values_before(values + 32, digits->halves[1], digits->halves[0]);
    values[BLOCK_SIZE] = 0; // what is read once `ends` has run out, and is below any limit
    bool in_range = true;
    do {
#pragma GCC unroll 3
        for (size_t i = 0; i < 3; i++) {
            const uint16_t first = values[_tzcnt_u64(ends)];
            ends &= ends - 1;
            const uint16_t second = values[_tzcnt_u64(ends)];
            ends &= ends - 1;
            in_range &= (first < (uint16_t)limit_pair) & (second < limit_pair >> 16);
            *numbers++ = first;
            *numbers++ = second;
        }
    } while (ends);
    return in_range;
}

#include "mine/kernel_scan.h"

const struct mine_kernel mine_kernel_avx2 = {scan_numbers, find_regions};
