#include "base/text.h"

#include "base/memory.h"

#include <stdarg.h>

FILE *text_open(struct text *text) {
    *text = (struct text){0};
    FILE *stream = open_memstream(&text->bytes, &text->size);
    if (!stream)
        out_of_memory();
    return stream;
}

void text_close(FILE *stream) {
    if (ferror(stream) || fclose(stream) != 0)
        out_of_memory();
}

char *text_format(const char *format, ...) {
    char *string = NULL;
    va_list arguments;
    va_start(arguments, format);
    const int length = vasprintf(&string, format, arguments);
    va_end(arguments);
    if (length < 0)
        out_of_memory();
    return string;
}

struct grouped grouped(uint64_t count) {
    char plain[20];
    const size_t length = (size_t)(put_decimal(plain, count) - plain);
    struct grouped result = {{0}};
    for (size_t from = 0, to = 0; from < length; from++) {
        if (from > 0 && (length - from) % 3 == 0)
            result.digits[to++] = ',';
        result.digits[to++] = plain[from];
    }
    return result;
}
