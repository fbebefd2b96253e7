#include "base/scanner.h"
#include "mine/kernel.h"
#include "mine/kernel_mines.h"

static inline void list_bits(uint16_t *positions, uint64_t word, uint16_t first) {
    for (; word; word &= word - 1)
        *positions++ = (uint16_t)(first + lowest_bit(word));
}

#define LANES 2
#include "mine/kernel_runs.h"

static size_t scan_numbers(const char **at, const char *end, uint16_t *numbers, size_t wanted,
                           const uint16_t limits[2]) {
    // One separator, four digits and the byte after them.
    enum { LOOKAHEAD = 6 };
    size_t count = 0;
    const char *next = *at;
    while (count < wanted && end - next >= LOOKAHEAD) {
        if (is_plain_separator(next[1]) && is_plain_separator(next[0])) {
            next++;
            continue;
        }
        const char *digits = next + is_plain_separator(next[0]);
        unsigned number = 0;
        size_t length = 0;
        for (; length < 4 && is_digit(digits[length]); length++)
            number = number * 10 + (unsigned)(digits[length] - '0');
        if (!is_plain_separator(digits[length]) || number >= limits[count % 2])
            break;
        numbers[count++] = (uint16_t)number;
        next = digits + length;
    }
    *at = next;
    return count;
}

const struct mine_kernel mine_kernel_portable = {scan_numbers, place_mines, find_regions};
