// The reading rules once more, in the plainest way and sharing nothing with the scanner.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct plain_reader {
    const char *text; // ends with a NUL after `size` bytes
    size_t size, at;
    size_t line, column; // of `at`, from 1
    size_t cells_left;   // that boards may still take
    bool too_large;      // a board did not fit in them: the input is not worth the time
};

// On a refusal, `line` and `column` are those of the word at fault.
bool plain_number(struct plain_reader *reader, int64_t low, int64_t high, int64_t *number);
bool plain_end(struct plain_reader *reader);
bool plain_afford(struct plain_reader *reader, int64_t cells);
