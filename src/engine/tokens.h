// Outputs as judges read them: tokens between white space.
#pragma once

#include "base/text.h"

#include <stdbool.h>

struct token {
    const char *bytes;
    size_t size;         // 0 past the last token
    size_t line, number; // both from 1; the number counts within the line
};

// The token after `last`. A zeroed one gives the first.
struct token next_token(struct text text, struct token last);

struct difference {
    bool found;
    struct token expected, got;
};

struct difference first_difference(struct text expected, struct text got);
