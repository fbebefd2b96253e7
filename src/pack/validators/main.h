// What a judge expects of an input validator: the input on standard input, and 42 if it is valid.
#pragma once

#include "base/memory.h"
#include "base/text.h"

static inline struct text read_input(void) {
    struct text text;
    FILE *out = text_open(&text);
    char piece[1 << 16];
    for (size_t size; (size = fread(piece, 1, sizeof piece, stdin)) > 0;)
        fwrite(piece, 1, size, out);
    text_close(out);
    return text;
}

// The fault is NULL for a valid input.
static inline _Noreturn void give_verdict(const char *fault) {
    if (fault)
        fprintf(stderr, "%s\n", fault);
    exit(fault ? 43 : 42);
}
