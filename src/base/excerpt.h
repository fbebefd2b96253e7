// Parts of somebody's text, escaped and indented under a heading.
#pragma once

#include "base/text.h"

#include <stdbool.h>

// The first lines. Like the next, it says whether that was all of the text.
bool show_output(FILE *out, const char *heading, struct text text, size_t most_lines);

// Lines that take in `place`, which is in the text or at its end.
bool show_output_at(FILE *out, const char *heading, struct text text, const char *place,
                    size_t most_lines);

// One line, whole.
void show_line(FILE *out, const char *heading, const char *line);
