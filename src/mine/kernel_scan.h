// The loop of the x86 number parsers. The kernel supplies `struct digits` (the digit values of a
// block), classify and convert.
#pragma once

#include "base/block.h"

static size_t scan_numbers(const char **at, const char *end, uint16_t *numbers, size_t wanted,
                           const uint16_t limits[2]) {
    const char *text = *at;
    const size_t size = (size_t)(end - text);
    const uint32_t limit_pairs[2] = {limits[0] | (uint32_t)limits[1] << 16,
                                     limits[1] | (uint32_t)limits[0] << 16};
    char spare[BLOCK_SIZE];
    struct digits previous = no_digits();
    size_t count = 0, taken = 0;
    for (size_t offset = 0;; offset += BLOCK_SIZE) {
        uint64_t separators;
        const struct digits digits = classify(block_at(text, size, offset, spare), &separators);
        // after[i]: the bytes that follow more than i digits in a row.
        uint64_t after[4] = {looking_back(digits.mask, previous.mask, 1)};
#pragma GCC unroll 3
        for (unsigned i = 1; i < 4; i++)
            after[i] = after[i - 1] & looking_back(digits.mask, previous.mask, i + 1);
        const uint64_t unusual = ~(digits.mask | separators) | (digits.mask & after[3]);
        uint64_t ends = separators & after[0];
        const bool last = unusual || count_bits(ends) >= wanted - count;
        if (last)
            ends = usable_ends(ends, unusual, wanted - count);
        if (!convert(numbers + count, &digits, &previous, after, ends, limit_pairs[count % 2]))
            break;
        count += count_bits(ends);
        taken = ends ? offset + highest_bit(ends) : taken;
        if (last)
            break;
        previous = digits;
    }
    *at = text + taken;
    return count;
}
