// A stream of choices, from a seed or from a fuzzer's bytes. Zero is always the simplest choice,
// and bytes that have run out read as zero.
//
// C leaves the order of operands open, so never choose twice in one expression: a seed must give
// the same boards under every compiler.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct choices {
    bool from_bytes;
    uint64_t state;
    const uint8_t *bytes;
    size_t bytes_left;
};

// SplitMix64's finaliser.
static inline uint64_t scramble(uint64_t x) {
    x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9U;
    x = (x ^ (x >> 27)) * 0x94d049bb133111ebU;
    return x ^ (x >> 31);
}

// Each index of a seed is a stream of its own, so work can be split in any way.
static inline struct choices choices_seeded(uint64_t seed, uint64_t index) {
    return (struct choices){.state = scramble(scramble(seed + 1) + index)};
}

static inline struct choices choices_from_bytes(const uint8_t *bytes, size_t size) {
    return (struct choices){.from_bytes = true, .bytes = bytes, .bytes_left = size};
}

// 0 <= result < bound.
static inline uint32_t choose(struct choices *choices, uint32_t bound) {
    if (!choices->from_bytes) {
        choices->state += 0x9e3779b97f4a7c15U;
        return (uint32_t)((scramble(choices->state) >> 32) * bound >> 32);
    }
    // Little-endian and no wider than needed, so that a fuzzer can paste in a value it has seen.
    uint32_t value = 0;
    for (unsigned shift = 0; shift < 32 && (bound - 1) >> shift && choices->bytes_left;
         shift += 8) {
        value |= (uint32_t)*choices->bytes++ << shift;
        choices->bytes_left--;
    }
    return bound > 1 ? value % bound : 0;
}

// low <= result <= high.
static inline uint32_t choose_between(struct choices *choices, uint32_t low, uint32_t high) {
    return low + choose(choices, high - low + 1);
}

// 0 <= result <= top.
static inline uint64_t choose_up_to(struct choices *choices, uint64_t top) {
    if (top < UINT32_MAX)
        return choose(choices, (uint32_t)top + 1);
    uint64_t word = 0;
    if (!choices->from_bytes)
        word = scramble(choices->state += 0x9e3779b97f4a7c15U);
    for (unsigned shift = 0; choices->from_bytes && shift < 64; shift += 8)
        word |= (uint64_t)choose(choices, 1 << 8) << shift;
    return top == UINT64_MAX ? word : word % (top + 1);
}

// Any 64 bits.
static inline uint64_t choose_word(struct choices *choices) {
    uint64_t word = 0;
    for (unsigned shift = 0; shift < 64; shift += 16)
        word |= (uint64_t)choose(choices, 1 << 16) << shift;
    return word;
}

static inline bool choose_one_in(struct choices *choices, uint32_t odds) {
    return choose(choices, odds) == odds - 1;
}

// A stream that never runs out, for work too large to pay for byte by byte.
static inline struct choices choices_fork(struct choices *choices) {
    return choices_seeded(choose(choices, UINT32_MAX), 0);
}
