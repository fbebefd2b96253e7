#include "base/escape.h"

#include <locale.h>
#include <stdbool.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

// The length of the printable character that `bytes` start with, or 0.
static size_t printable_length(const char *bytes, size_t size) {
    if ((unsigned char)bytes[0] < 0x80)
        return bytes[0] >= ' ' && bytes[0] <= '~';
    static _Thread_local locale_t utf8;
    if (!utf8)
        utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    const locale_t previous = uselocale(utf8);
    wchar_t wide = 0;
    const size_t length = mbrtowc(&wide, bytes, size, &(mbstate_t){0});
    const bool printable = length <= size && iswprint((wint_t)wide);
    uselocale(previous);
    return printable ? length : 0;
}

// Bytes in `kept` are written as they are even if unprintable; bytes in `hidden` never are.
static void escape(FILE *out, const char *bytes, size_t size, const char *kept,
                   const char *hidden) {
    for (size_t at = 0; at < size;) {
        const char byte = bytes[at];
        size_t length = 0;
        if (byte && !strchr(hidden, byte))
            length = strchr(kept, byte) ? 1 : printable_length(bytes + at, size - at);
        if (length)
            fwrite(bytes + at, 1, length, out);
        else
            fprintf(out, "\\x%02x", (unsigned char)byte);
        at += length ? length : 1;
    }
}

void escape_lines(FILE *out, const char *bytes, size_t size) {
    escape(out, bytes, size, "\t\n", "");
}

void escape_shell_word(FILE *out, const char *word) {
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
                                "_-+=/.,:@%";
    const size_t size = strlen(word);
    size_t quotable = 0;
    for (size_t length = 1; quotable < size && length; quotable += length)
        length = printable_length(word + quotable, size - quotable);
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
        escape(out, word, size, "", "'\\");
        fputc('\'', out);
    }
}
