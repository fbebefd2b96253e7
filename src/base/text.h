// Bytes in memory, written through stdio.
#pragma once

#include <stddef.h>
#include <stdio.h>

// `bytes` is followed by a NUL and belongs to whoever holds the struct.
struct text {
    char *bytes;
    size_t size;
};

// A stream whose contents are in `text` once it is closed with text_close.
FILE *text_open(struct text *text);
void text_close(FILE *stream);

// A new string.
__attribute__((format(printf, 1, 2))) char *text_format(const char *format, ...);

static inline const char *plural(size_t count) {
    return count == 1 ? "" : "s";
}
