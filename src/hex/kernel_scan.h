// The loop of the x86 cell parsers. The kernel supplies classify.
#pragma once

#include "base/bit_writer.h"
#include "base/block.h"
#include "hex/board.h"

struct classes {
    uint64_t zeros, ones, minuses, separators;
};

static inline struct classes classify(const char *block);

static size_t scan_cells(const char **at, const char *end, struct board *board, size_t first) {
    const char *text = *at;
    const size_t size = (size_t)(end - text), wanted = board_cells(board) - first;
    struct bit_writer jimmy = bit_writer_at(stones_of(board, JIMMY), first);
    struct bit_writer chen = bit_writer_at(stones_of(board, CHEN), first);
    char spare[BLOCK_SIZE];
    struct classes previous = {0};
    size_t count = 0, taken = 0;
    for (size_t offset = 0;; offset += BLOCK_SIZE) {
        const struct classes now = classify(block_at(text, size, offset, spare));
        const uint64_t after_one = looking_back(now.ones, previous.ones, 1);
        const uint64_t after_digit = after_one | looking_back(now.zeros, previous.zeros, 1);
        const uint64_t after_minus = looking_back(now.minuses, previous.minuses, 1);
        const uint64_t after_minus_one = looking_back(now.minuses, previous.minuses, 2);
        const uint64_t unusual = ~(now.zeros | now.ones | now.minuses | now.separators) |
                                 (after_digit & ~now.separators) | (after_minus & ~now.ones);
        uint64_t ends = after_digit;
        const bool last = unusual || count_bits(ends) >= wanted - count;
        if (last)
            ends = usable_ends(ends, unusual, wanted - count);
        write_bits(&jimmy, _pext_u64(after_one & ~after_minus_one, ends), count_bits(ends));
        write_bits(&chen, _pext_u64(after_minus_one, ends), count_bits(ends));
        count += count_bits(ends);
        taken = ends ? offset + highest_bit(ends) : taken;
        if (last)
            break;
        previous = now;
    }
    bit_writer_finish(&jimmy);
    bit_writer_finish(&chen);
    *at = text + taken;
    return count;
}
