#include "base/block.h"
#include "mine/kernel.h"
#include "mine/kernel_mines.h"

// 0, 1, ... 63
static inline __m512i byte_indexes(void) {
    return _mm512_setr_epi64(0x0706050403020100, 0x0f0e0d0c0b0a0908, 0x1716151413121110,
                             0x1f1e1d1c1b1a1918, 0x2726252423222120, 0x2f2e2d2c2b2a2928,
                             0x3736353433323130, 0x3f3e3d3c3b3a3938);
}

// The first 32 of the bytes under the mask, widened to 16 bits.
static inline __m512i pack_bytes(uint64_t mask, __m512i bytes) {
    return _mm512_cvtepu8_epi16(_mm512_castsi512_si256(_mm512_maskz_compress_epi8(mask, bytes)));
}

static inline void list_bits(uint16_t *positions, uint64_t word, uint16_t first) {
    const __m512i origin = _mm512_set1_epi16((int16_t)first);
    _mm512_storeu_si512(positions, _mm512_add_epi16(pack_bytes(word, byte_indexes()), origin));
    if (count_bits(word) > 32) { // two cells in three can be bridges
        const uint64_t rest = _pdep_u64(~low_bits(32), word);
        _mm512_storeu_si512(positions + 32,
                            _mm512_add_epi16(pack_bytes(rest, byte_indexes()), origin));
    }
}

#define LANES 8
#include "mine/kernel_runs.h"

struct digits {
    __m512i values;
    uint64_t mask;
};

static inline struct digits no_digits(void) {
    return (struct digits){_mm512_setzero_si512(), 0};
}

static inline struct digits classify(const char *block, uint64_t *separators) {
    const __m512i bytes = _mm512_loadu_si512(block);
    const __m512i values = _mm512_sub_epi8(bytes, _mm512_set1_epi8('0'));
    *separators = separators_in_block(bytes);
    return (struct digits){values, _mm512_cmplt_epu8_mask(values, _mm512_set1_epi8(10))};
}

static inline void convert(uint16_t *numbers, const struct digits *digits,
                           const struct digits *previous, const uint64_t after[4], uint64_t ends) {
    __m512i back[4];
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++) {
        const __m512i from = _mm512_add_epi8(byte_indexes(), _mm512_set1_epi8((char)(63 - i)));
        back[i] = _mm512_maskz_permutex2var_epi8(after[i], previous->values, from, digits->values);
    }
    // No byte carries into its neighbour: each pair of digits is below 100.
    const __m512i ten = _mm512_set1_epi16(10);
    const __m512i low = _mm512_add_epi8(back[0], _mm512_mullo_epi16(back[1], ten));
    const __m512i high = _mm512_add_epi8(back[2], _mm512_mullo_epi16(back[3], ten));
    const __m512i values = _mm512_add_epi16(
        pack_bytes(ends, low), _mm512_mullo_epi16(pack_bytes(ends, high), _mm512_set1_epi16(100)));
    _mm512_storeu_si512(numbers, values);
}

#include "mine/kernel_scan.h"

const struct mine_kernel mine_kernel_avx512 = {scan_numbers, place_mines, find_regions};
