#include "fuzz/plain_reader.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_WORD = 256 };

static const char byte_order_mark[] = "\xef\xbb\xbf";

static const char *separator_at(const struct plain_reader *reader, size_t at) {
    static const char *const separators[] = {
        "\r\n", "\r",     "\n",     " ",      "\t",     "\v",           "\f",
        ",",    "\u00a0", "\u202f", "\u3000", "\uff0c", byte_order_mark};
    for (size_t i = 0; i < sizeof separators / sizeof *separators; i++)
        if (reader->text[at] == *separators[i] &&
            strncmp(reader->text + at, separators[i], strlen(separators[i])) == 0)
            return separators[i];
    return NULL;
}

bool plain_end(struct plain_reader *reader) {
    for (const char *separator; (separator = separator_at(reader, reader->at));) {
        reader->at += strlen(separator);
        reader->column += separator != byte_order_mark;
        if (*separator == '\r' || *separator == '\n') {
            reader->line++;
            reader->column = 1;
        }
    }
    return reader->at == reader->size;
}

bool plain_number(struct plain_reader *reader, int64_t low, int64_t high, int64_t *number) {
    if (plain_end(reader))
        return false;
    size_t end = reader->at;
    while (end < reader->size && !separator_at(reader, end))
        end++;
    const size_t length = end - reader->at;
    char word[LONGEST_WORD + 1] = {0}, *rest;
    if (length > LONGEST_WORD)
        return false;
    memcpy(word, reader->text + reader->at, length);
    errno = 0;
    *number = strtoll(word, &rest, 10);
    if (errno || rest != word + length || *number < low || *number > high)
        return false;
    reader->at = end;
    reader->column += length;
    return true;
}

bool plain_afford(struct plain_reader *reader, int64_t cells) {
    reader->too_large = (size_t)cells > reader->cells_left;
    reader->cells_left -= reader->too_large ? 0 : (size_t)cells;
    return !reader->too_large;
}
