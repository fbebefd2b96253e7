// Strings of bits in 64-bit words, lowest bit first.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

static inline unsigned count_bits(uint64_t word) {
    return (unsigned)__builtin_popcountll(word);
}

// These two need a word that is not 0.
static inline unsigned lowest_bit(uint64_t word) {
    return (unsigned)__builtin_ctzll(word);
}

static inline unsigned highest_bit(uint64_t word) {
    return 63 - (unsigned)__builtin_clzll(word);
}

// The lowest `count` bits, or all 64.
static inline uint64_t low_bits(size_t count) {
    return count < 64 ? ((uint64_t)1 << count) - 1 : UINT64_MAX;
}

static inline bool bit_at(const uint64_t *words, size_t position) {
    return words[position / 64] >> position % 64 & 1;
}

static inline void set_bit(uint64_t *words, size_t position) {
    words[position / 64] |= (uint64_t)1 << position % 64;
}

static inline void clear_bit(uint64_t *words, size_t position) {
    words[position / 64] &= ~((uint64_t)1 << position % 64);
}

// The 64 bits from `position` on. Always reads two words.
static inline uint64_t bits_from(const uint64_t *words, size_t position) {
    const uint64_t *at = words + position / 64;
    return at[0] >> position % 64 | at[1] << 1 << (63 - position % 64);
}
