#include "base/escape.h"
#include "base/memory.h"
#include "base/text.h"
#include "cli/commands.h"

#include <string.h>

void report_bad_input(const char *message) {
    fflush(stdout);
    escape_lines(stderr, message, strlen(message));
    fputc('\n', stderr);
}

json_t *json_of_bytes(const char *bytes, size_t size) {
    struct text text;
    FILE *out = text_open(&text);
    escape_lines(out, bytes, size);
    text_close(out);
    json_t *string = json_string(text.bytes);
    free(text.bytes);
    return string;
}

void print_json(json_t *object) {
    if (!object)
        out_of_memory();
    json_dumpf(object, stdout, JSON_REAL_PRECISION(6));
    putchar('\n');
    json_decref(object);
}
