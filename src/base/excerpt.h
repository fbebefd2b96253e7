// Parts of somebody's text, escaped and indented under a heading.
#pragma once

#include "base/text.h"

// The first lines.
void show_output(FILE *out, const char *heading, struct text text, size_t most_lines);

// Lines that take in `place`, which is in the text or at its end.
void show_output_at(FILE *out, const char *heading, struct text text, const char *place,
                    size_t most_lines);

// One line, whole.
void show_line(FILE *out, const char *heading, const char *line);
