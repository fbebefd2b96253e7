#include "base/excerpt.h"

#include "base/escape.h"
#include "base/memory.h"

#include <assert.h>
#include <string.h>

enum { LONGEST_LINE_SHOWN = 200, BYTES_BEFORE = 40, LINES_BEFORE = 2 };

static void show_part_of_line(FILE *out, const char *start, const char *end, const char *place) {
    end -= end > start && end[-1] == '\r';
    if (place <= end && place - start > LONGEST_LINE_SHOWN - BYTES_BEFORE) {
        fputs("...", out);
        start = place - BYTES_BEFORE;
    }
    escape_line(out, start, (size_t)MIN(end - start, LONGEST_LINE_SHOWN));
    fputs(end - start > LONGEST_LINE_SHOWN ? "...\n" : "\n", out);
}

// The start of the text if `place` is within the lines shown from there.
static const char *first_line_shown(struct text text, const char *place, size_t most_lines) {
    const char *line = text_from_line(text, place).bytes, *first = line;
    for (size_t back = 1; line > text.bytes; back++) {
        if (back == most_lines)
            return first;
        line = text_from_line(text, line - 1).bytes;
        first = back <= LINES_BEFORE ? line : first;
    }
    return text.bytes;
}

bool show_output_at(FILE *out, const char *heading, struct text text, const char *place,
                    size_t most_lines) {
    const char *end = text.bytes + text.size;
    assert(place >= text.bytes && place <= end);
    const char *at = first_line_shown(text, place, most_lines);
    const char *first_break = memchr(text.bytes, '\n', text.size);
    const bool one_line = !first_break || first_break + 1 == end;
    fprintf(out, one_line ? "%-10s" : "%s\n", heading);
    if (text.size == 0)
        fputs("(nothing)\n", out);
    bool whole = at == text.bytes;
    if (!whole)
        fputs("    ...\n", out);
    for (size_t shown = 0; at < end && shown < most_lines; shown++) {
        const char *line_break = memchr(at, '\n', (size_t)(end - at));
        fputs(one_line ? "" : "    ", out);
        show_part_of_line(out, at, line_break ? line_break : end, place);
        whole &= (line_break ? line_break : end) - at <= LONGEST_LINE_SHOWN;
        at = line_break ? line_break + 1 : end;
    }
    if (at < end)
        fputs("    ...\n", out);
    return whole && at == end;
}

bool show_output(FILE *out, const char *heading, struct text text, size_t most_lines) {
    return show_output_at(out, heading, text, text.bytes, most_lines);
}

void show_line(FILE *out, const char *heading, const char *line) {
    fprintf(out, "%-9s ", heading);
    escape_line(out, line, strlen(line));
    fputc('\n', out);
}
