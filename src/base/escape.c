#include "base/escape.h"

#include <locale.h>
#include <stdbool.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

enum look { UNPRINTABLE, INVISIBLE, VISIBLE };

struct character {
    enum look look;
    size_t length;
    unsigned code;
};

static enum look look_of(wchar_t wide) {
    // The C library takes these for letters or marks: spaces that do not break, the soft hyphen,
    // fillers and variation selectors.
    static const wchar_t blank[] = {0xa0,   0xad,   0x34f,  0x115f, 0x2007,
                                    0x202f, 0x2800, 0x3164, 0xffa0, 0};
    const wint_t code = (wint_t)wide;
    if (!iswprint(code))
        return UNPRINTABLE;
    if (iswspace(code) || wcschr(blank, wide) || (wide >= 0xfe00 && wide <= 0xfe0f))
        return INVISIBLE;
    return wcwidth(wide) > 0 || iswctype(code, wctype("combining")) ? VISIBLE : INVISIBLE;
}

static struct character character_at(const char *bytes, size_t size) {
    if ((unsigned char)bytes[0] < 0x80)
        return (struct character){bytes[0] >= ' ' && bytes[0] <= '~' ? VISIBLE : UNPRINTABLE, 1, 0};
    static _Thread_local locale_t utf8;
    if (!utf8)
        utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    const locale_t previous = uselocale(utf8);
    wchar_t wide = 0;
    const size_t length = mbrtowc(&wide, bytes, size, &(mbstate_t){0});
    const enum look look = length <= size ? look_of(wide) : UNPRINTABLE;
    uselocale(previous);
    return (struct character){look, length <= size ? length : 1, (unsigned)wide};
}

// Bytes in `kept` are written as they are even if unprintable; bytes in `hidden` never are.
static void escape(FILE *out, const char *bytes, size_t size, enum look least, const char *kept,
                   const char *hidden) {
    for (size_t at = 0; at < size;) {
        const struct character next = character_at(bytes + at, size - at);
        const bool plain = bytes[at] && !strchr(hidden, bytes[at]) &&
                           (next.look >= least || strchr(kept, bytes[at]));
        for (const size_t end = at + next.length; at < end; at++)
            if (plain)
                fputc(bytes[at], out);
            else
                fprintf(out, "\\x%02x", (unsigned char)bytes[at]);
    }
}

void escape_line(FILE *out, const char *bytes, size_t size) {
    escape(out, bytes, size, VISIBLE, "\t", "");
}

void escape_for_json(FILE *out, const char *bytes, size_t size) {
    escape(out, bytes, size, INVISIBLE, "\t\n", "");
}

void put_json_text(FILE *out, const char *json) {
    for (const char *end = json + strlen(json); json < end;) {
        const struct character next = character_at(json, (size_t)(end - json));
        if (next.look != INVISIBLE)
            fwrite(json, 1, next.length, out);
        else if (next.code <= 0xffff)
            fprintf(out, "\\u%04x", next.code);
        else
            fprintf(out, "\\u%04x\\u%04x", 0xd7c0 + (next.code >> 10),
                    0xdc00 + (next.code & 0x3ff));
        json += next.length;
    }
}

void escape_shell_word(FILE *out, const char *word) {
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
                                "_-+=/.,:@%";
    const size_t size = strlen(word);
    size_t quotable = 0;
    while (quotable < size && character_at(word + quotable, size - quotable).look == VISIBLE)
        quotable += character_at(word + quotable, size - quotable).length;
    if (size > 0 && strspn(word, plain) == size) {
        fputs(word, out);
    } else if (quotable == size) {
        fputc('\'', out);
        for (size_t at = 0; at < size; at++)
            if (word[at] == '\'')
                fputs("'\\''", out);
            else
                fputc(word[at], out);
        fputc('\'', out);
    } else {
        fputs("$'", out);
        escape(out, word, size, VISIBLE, "", "'\\");
        fputc('\'', out);
    }
}
