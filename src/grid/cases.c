#include "grid/cases.h"

#include "base/status.h"
#include "grid/sketch.h"

#include <inttypes.h>

static const int64_t max_cases = 1000000000000;

bool read_strict_number(struct scanner *scanner, const char *what, int64_t low, int64_t high,
                        char after, int64_t *number) {
    const bool negative = scanner_peek(scanner, 0) == '-';
    const int first = scanner_peek(scanner, negative);
    if (!is_digit(first) || (first == '0' && (negative || is_digit(scanner_peek(scanner, 1)))))
        return scanner_expected(scanner, "%s (%" PRId64 " to %" PRId64 "%s)", what, low, high,
                                first == '0' || first == '+' ? ", written plainly" : "");
    if (!scanner_number(scanner, what, low, high, number))
        return false;
    if (scanner_peek(scanner, 0) != after)
        return scanner_expected(scanner, after == ' ' ? "one space" : "a line feed");
    scanner->at++;
    return true;
}

static bool read_count(struct case_reader *reader) {
    static const char what[] = "the number of cases";
    int64_t count = 0;
    const bool read =
        reader->syntax == SYNTAX_STRICT
            ? read_strict_number(reader->scanner, what, 1, reader->game->limits.cases, '\n', &count)
            : scanner_number(reader->scanner, what, 1, max_cases, &count);
    reader->promised = (uint64_t)count;
    return read;
}

bool read_case(struct case_reader *reader, struct board *board) {
    struct scanner *scanner = reader->scanner;
    if (scanner->error)
        return false;
    if (reader->syntax == SYNTAX_SKETCH) {
        scanner->case_number = ++reader->read;
        return read_sketch(reader->game, scanner, board);
    }
    if (reader->promised == 0 && !read_count(reader))
        return false;
    const bool strict = reader->syntax == SYNTAX_STRICT;
    if (reader->read == reader->promised) {
        if (strict && scanner_peek(scanner, 0) >= 0)
            return scanner_expected(scanner, "the end of the input after the last case");
        scanner_finish(scanner);
        return false;
    }
    scanner->case_number = ++reader->read;
    return strict ? reader->game->validate(scanner, board) : reader->game->read(scanner, board);
}

void read_regressions(const struct game *game, struct input *input) {
    struct scanner scanner;
    scanner_from_memory(&scanner, game->regressions->bytes, game->regressions->size, SIZE_MAX);
    // Each file ends in a line feed, so one byte is left after the last number of the last.
    while (scanner_peek(&scanner, 1) >= 0 && !scanner.error) {
        struct case_reader reader = {.game = game, .scanner = &scanner};
        while (read_case(&reader, input_add(input)) && reader.read < reader.promised)
            continue;
    }
    if (scanner.error)
        die(STATUS_NO_VERDICT, "a built-in regression is broken: %s", scanner.error);
    scanner_close(&scanner);
}
