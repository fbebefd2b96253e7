#include "base/error.h"
#include "base/escape.h"
#include "base/text.h"
#include "cli/commands.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

void report_bad_input(const char *message) {
    fflush(stdout);
    escape_line(stderr, message, strlen(message));
    fputc('\n', stderr);
}

json_t *json_of_bytes(const char *bytes, size_t size) {
    struct text text;
    FILE *out = text_open(&text);
    escape_for_json(out, bytes, size);
    text_close(out);
    json_t *string = json_string(text.bytes);
    free(text.bytes);
    return string;
}

void print_json(json_t *object) {
    assert(object);
    char *json = json_dumps(object, JSON_REAL_PRECISION(6));
    put_json_text(stdout, json);
    free(json);
    putchar('\n');
    json_decref(object);
}

// A reader's message names its file and its place itself, and stands alone.
void exit_on_error(void) {
    static struct error error;
    if (!has_error())
        return;
    error = take_error();
    if (*error.message)
        die_quoting(error.status, error.quoted ? error.quoted : "", "%s", error.message);
    for (char *rest = error.quoted, *line; (line = strsep(&rest, "\n")) && rest;)
        report_bad_input(line);
    exit((int)error.status);
}
