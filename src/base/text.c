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
