#include "base/words.h"

#include "base/escape.h"
#include "base/memory.h"

#include <stdarg.h>
#include <string.h>

void words_add(struct words *words, const char *format, ...) {
    words->items = reserve(words->items, &words->capacity, words->count + 2, sizeof *words->items);
    va_list arguments;
    va_start(arguments, format);
    const int length = vasprintf(&words->items[words->count++], format, arguments);
    va_end(arguments);
    if (length < 0)
        out_of_memory();
    words->items[words->count] = NULL;
}

void words_add_all(struct words *words, const char *const *list) {
    for (; list && *list; list++)
        words_add(words, "%s", *list);
}

bool words_have(const struct words *words, const char *word) {
    for (size_t i = 0; i < words->count; i++)
        if (strcmp(words->items[i], word) == 0)
            return true;
    return false;
}

void words_print(FILE *out, const struct words *words) {
    for (size_t i = 0; i < words->count; i++) {
        fputs(i ? " " : "", out);
        escape_shell_word(out, words->items[i]);
    }
}

void words_free(struct words *words) {
    for (size_t i = 0; i < words->count; i++)
        free(words->items[i]);
    free(words->items);
    *words = (struct words){0};
}
