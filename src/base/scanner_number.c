// Numbers, on top of the scanner's bytes and refusals.
#include "base/scanner.h"

#include <inttypes.h>

static void skip_separators(struct scanner *scanner) {
    for (size_t length; (length = scanner_separator(scanner, 0)) > 0;)
        scanner->at += length;
}

// The usual header: one separator and a few digits, all in hand.
static bool take_short_number(struct scanner *scanner, int64_t low, int64_t high, int64_t *number) {
    enum { MOST_DIGITS = 6 };
    const char *at = scanner->at;
    if (scanner->end - at < MOST_DIGITS + 2 || !is_plain_separator(at[0]) || !is_digit(at[1]))
        return false;
    size_t length = 1;
    int64_t value = 0;
    for (; length <= MOST_DIGITS && is_digit(at[length]); length++)
        value = value * 10 + (at[length] - '0');
    if (!is_plain_separator(at[length]) || value < low || value > high)
        return false;
    *number = value;
    scanner->at += length;
    return true;
}

// Kept apart, so that the usual case need not save its registers.
__attribute__((noinline)) static bool take_any_number(struct scanner *scanner, const char *what,
                                                      int64_t low, int64_t high, int64_t *number) {
    skip_separators(scanner);
    const int sign = scanner_peek(scanner, 0);
    const size_t first_digit = sign == '-' || sign == '+';
    size_t length = first_digit;
    int64_t value = 0;
    // Stopping early leaves a digit behind, so an overflow is refused like any other bad word.
    while (length < SCANNER_MAX_WORD && value < INT64_MAX / 10 &&
           is_digit(scanner_peek(scanner, length)))
        value = value * 10 + (scanner->at[length++] - '0');
    *number = sign == '-' ? -value : value;
    if (length == first_digit || !scanner_word_ends(scanner, length) || *number < low ||
        *number > high || scanner->read_error)
        return scanner_expected(scanner, "%s (%" PRId64 " to %" PRId64 ")", what, low, high);
    scanner->at += length;
    return true;
}

bool scanner_number(struct scanner *scanner, const char *what, int64_t low, int64_t high,
                    int64_t *number) {
    scanner->numbers_read_singly++;
    return take_short_number(scanner, low, high, number) ||
           take_any_number(scanner, what, low, high, number);
}

bool scanner_finish(struct scanner *scanner) {
    skip_separators(scanner);
    return (scanner_peek(scanner, 0) < 0 && !scanner->read_error) ||
           scanner_expected(scanner, "the end of the input after the last case");
}
