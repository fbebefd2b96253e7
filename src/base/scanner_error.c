// The words of a scanner's refusal.
#include "base/memory.h"
#include "base/scanner.h"
#include "base/text.h"

#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

enum { MAX_SHOWN = 24 };

bool scanner_fail_at(struct scanner *scanner, struct text_position position, const char *format,
                     ...) {
    char message[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    scanner->error = text_format("%s:%" PRIu64 ":%" PRIu64 ": case %" PRIu64 ": %s", scanner->name,
                                 position.line, position.column, scanner->case_number, message);
    return false;
}

static char *describe_next(struct scanner *scanner) {
    const int first = scanner_peek(scanner, 0);
    if (scanner->read_error)
        return text_format("a read error: %s", strerror(scanner->read_error));
    if (first < 0)
        return text_format("the end of the input");
    if (scanner_sees(scanner, 0, "\xff\xfe") || scanner_sees(scanner, 0, "\xfe\xff"))
        return text_format("UTF-16 text (save the file as UTF-8)");
    if (first == '\n' || first == '\r')
        return text_format(first == '\n' ? "the end of the line" : "a carriage return");
    if (scanner_sees(scanner, 0, BYTE_ORDER_MARK))
        return text_format("a byte-order mark");
    if (first == ' ' || first == '\t')
        return text_format(first == ' ' ? "a space" : "a tab");
    size_t length = scanner_separator(scanner, 0);
    while (length <= MAX_SHOWN && !scanner_word_ends(scanner, length))
        length++;
    if (memchr(scanner->at, 0, length))
        return text_format("a NUL byte (if the file is UTF-16, save it as UTF-8)");
    return text_format("\"%.*s%s\"", (int)MIN(length, MAX_SHOWN), scanner->at,
                       length > MAX_SHOWN ? "..." : "");
}

bool scanner_expected(struct scanner *scanner, const char *format, ...) {
    char expected[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(expected, sizeof expected, format, arguments);
    va_end(arguments);
    char *found = describe_next(scanner);
    scanner_fail_at(scanner, scanner_position(scanner), "expected %s, found %s", expected, found);
    free(found);
    return false;
}
