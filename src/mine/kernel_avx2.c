#include "base/block.h"
#include "mine/kernel.h"
#include "mine/kernel_mines.h"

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

// For each two of 32 bytes, the value of the number that ends just before either; or 0.
static inline __m256i values_before(__m256i half, __m256i half_before) {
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
    const __m256i ends =
        _mm256_cmpgt_epi8(_mm256_setzero_si256(), _mm256_andnot_si256(back[0], half));
    return _mm256_add_epi16(
        _mm256_maddubs_epi16(_mm256_and_si256(low, ends), _mm256_set1_epi8(1)),
        _mm256_maddubs_epi16(_mm256_and_si256(high, ends), _mm256_set1_epi8(100)));
}

// For each byte of bits, twice the place of each bit that is set, a byte each, the lowest first.
#define PLACE(bits, i) \
    ((uint64_t)((bits) >> (i)&1) * 2 * (i) << 8 * __builtin_popcount((bits) & ((1 << (i)) - 1)))
#define PLACES_1(b) \
    PLACE(b, 1) | PLACE(b, 2) | PLACE(b, 3) | PLACE(b, 4) | PLACE(b, 5) | PLACE(b, 6) | PLACE(b, 7)
#define PLACES_4(b) PLACES_1(b), PLACES_1((b) + 1), PLACES_1((b) + 2), PLACES_1((b) + 3)
#define PLACES_16(b) PLACES_4(b), PLACES_4((b) + 4), PLACES_4((b) + 8), PLACES_4((b) + 12)
#define PLACES_64(b) PLACES_16(b), PLACES_16((b) + 16), PLACES_16((b) + 32), PLACES_16((b) + 48)
static const uint64_t places_of_bits[256] = {PLACES_64(0), PLACES_64(64), PLACES_64(128),
                                             PLACES_64(192)};

static inline void convert(uint16_t *numbers, const struct digits *digits,
                           const struct digits *previous, const uint64_t after[4], uint64_t ends) {
    (void)after;
    const __m256i halves[2] = {values_before(digits->halves[0], previous->halves[1]),
                               values_before(digits->halves[1], digits->halves[0])};
    uint64_t wanted = _pext_u64(ends | ends >> 1, 0x5555555555555555);
#pragma GCC unroll 4
    for (size_t part = 0; part < 4; part++, wanted >>= 8) {
        const __m128i values = part % 2 ? _mm256_extracti128_si256(halves[part / 2], 1)
                                        : _mm256_castsi256_si128(halves[part / 2]);
        const __m128i places = _mm_loadl_epi64((const void *)&places_of_bits[wanted & 0xff]);
        const __m128i bytes = _mm_unpacklo_epi8(places, places) | _mm_set1_epi16(1 << 8);
        _mm_storeu_si128((void *)numbers, _mm_shuffle_epi8(values, bytes));
        numbers += count_bits(wanted & 0xff);
    }
}

#include "mine/kernel_scan.h"

const struct mine_kernel mine_kernel_avx2 = {scan_numbers, place_mines, find_regions};
