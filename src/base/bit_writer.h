// Writes bits one piece after another. It may store one word past the last bit.
#pragma once

#include "base/bits.h"

struct bit_writer {
    uint64_t *word;
    uint64_t pending;
    unsigned used;
};

static inline struct bit_writer bit_writer_at(uint64_t *words, size_t position) {
    return (struct bit_writer){words + position / 64,
                               words[position / 64] & low_bits(position % 64), position % 64};
}

// `bits` has nothing above its lowest `count`, which is under 64.
static inline void write_bits(struct bit_writer *writer, uint64_t bits, unsigned count) {
    const uint64_t filled = writer->pending | bits << writer->used;
    const uint64_t spilled = bits >> 1 >> (63 - writer->used);
    const unsigned total = writer->used + count;
    *writer->word = filled;
    writer->word += total / 64;
    writer->pending = spilled | (filled & ((uint64_t)(total / 64) - 1));
    writer->used = total % 64;
}

static inline void bit_writer_finish(const struct bit_writer *writer) {
    *writer->word = writer->pending;
}
