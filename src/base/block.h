// What the x86 parsers share: text is taken in blocks of 64 bytes, and each class of character
// becomes a mask with one bit a byte.
#pragma once

#include "base/bits.h"

#include <immintrin.h>
#include <string.h>

enum { BLOCK_SIZE = 64 };

// The block at `offset`. The last is copied and padded with NULs, which no parser accepts, so
// nothing past the text is read and every scan stops by itself.
static inline const char *block_at(const char *text, size_t size, size_t offset,
                                   char spare[BLOCK_SIZE]) {
    if (__builtin_expect(size - offset >= BLOCK_SIZE, 1))
        return text + offset;
    memset(spare, 0, BLOCK_SIZE);
    return memcpy(spare, text + offset, size - offset);
}

// For each byte, the bit of the byte `distance` before it.
static inline uint64_t looking_back(uint64_t mask, uint64_t previous_mask, unsigned distance) {
    // In this form it becomes one instruction.
    return (uint64_t)(((unsigned __int128)mask << 64 | previous_mask) << distance >> 64);
}

// The lowest `wanted` bits of `ends` that come before the first bit of `unusual`.
static inline uint64_t usable_ends(uint64_t ends, uint64_t unusual, size_t wanted) {
    return _pdep_u64(low_bits(wanted), ends & ~unusual & (unusual - 1));
}

// Indexed by a byte's low four bits, this gives the byte back only if it is a plain separator.
static inline __m128i separator_table(void) {
    return _mm_setr_epi8(' ', 0, 0, 0, 0, 0, 0, 0, 0, '\t', '\n', 0, ',', '\r', 0, 0);
}

static inline __m256i load_half(const char *block, size_t half) {
    return _mm256_loadu_si256((const __m256i *)(const void *)(block + 32 * half));
}

static inline uint64_t mask_of_half(__m256i matches, size_t half) {
    return (uint64_t)(uint32_t)_mm256_movemask_epi8(matches) << 32 * half;
}

static inline __m256i separators_in_half(__m256i bytes) {
    const __m256i table = _mm256_broadcastsi128_si256(separator_table());
    return _mm256_cmpeq_epi8(_mm256_shuffle_epi8(table, bytes), bytes);
}

#ifdef __AVX512BW__
static inline uint64_t separators_in_block(__m512i bytes) {
    const __m512i table = _mm512_broadcast_i32x4(separator_table());
    return _mm512_cmpeq_epi8_mask(_mm512_shuffle_epi8(table, bytes), bytes);
}
#endif
