// The loop of the x86 number parsers. The kernel supplies `struct digits` (the digit values of a
// block), classify and convert.
#pragma once

#include "base/block.h"

static inline size_t scan_blocks(const char **at, const char *end, uint16_t *numbers,
                                 size_t wanted) {
    const char *text = *at;
    const size_t size = (size_t)(end - text);
    char spare[BLOCK_SIZE];
    struct digits previous = no_digits();
    size_t count = 0;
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
        convert(numbers + count, &digits, &previous, after, ends);
        count += count_bits(ends);
        if (ends)
            *at = text + offset + highest_bit(ends);
        if (last)
            return count;
        previous = digits;
    }
}

// How many of the numbers come before the first that is not below its limit.
static inline size_t count_in_range(const uint16_t *numbers, size_t count,
                                    const uint16_t limits[2]) {
    const __m256i most = _mm256_set1_epi32((limits[1] - 1) << 16 | (limits[0] - 1));
    size_t good = 0;
    for (; good + 16 <= count; good += 16) {
        const __m256i excess =
            _mm256_subs_epu16(_mm256_loadu_si256((const void *)(numbers + good)), most);
        if (!_mm256_testz_si256(excess, excess))
            break;
    }
    while (good < count && numbers[good] < limits[good % 2])
        good++;
    return good;
}

static size_t scan_numbers(const char **at, const char *end, uint16_t *numbers, size_t wanted,
                           const uint16_t limits[2]) {
    // After a number that is too large, it starts again and stops short of that.
    for (;;) {
        const char *next = *at;
        const size_t count = scan_blocks(&next, end, numbers, wanted);
        wanted = count_in_range(numbers, count, limits);
        if (wanted == count) {
            *at = next;
            return count;
        }
    }
}
