// Colour on a terminal.
#pragma once

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static inline bool stdout_has_colour(void) {
    const char *refusal = getenv("NO_COLOR");
    return isatty(STDOUT_FILENO) && !(refusal && *refusal);
}

// `style` is the parameters of an SGR sequence, such as "1;31".
static inline void put_styled(FILE *out, bool colour, const char *style, const char *text) {
    if (colour && *style)
        fprintf(out, "\033[%sm%s\033[0m", style, text);
    else
        fputs(text, out);
}
