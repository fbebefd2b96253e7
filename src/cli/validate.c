#include "cli/commands.h"
#include "cli/games.h"
#include "grid/cases.h"

#include <inttypes.h>

struct exit_codes {
    int valid, invalid;
};

static int validate(const struct arguments *arguments) {
    static const struct exit_codes conventions[] = {{0, 3}, {42, 43}};
    const struct exit_codes codes = arguments->given[OPTION_EXIT_CODES]
                                        ? conventions[option_choice(arguments, OPTION_EXIT_CODES)]
                                        : (struct exit_codes){STATUS_OK, STATUS_FINDING};
    struct scanner scanner;
    scanner_open(&scanner, first_operand(arguments));
    struct case_reader reader = {
        .game = chosen_game(arguments), .scanner = &scanner, .syntax = SYNTAX_STRICT};
    struct board board = {0};
    while (read_case(&reader, &board))
        continue;
    if (scanner.error)
        report_bad_input(scanner.error);
    else
        printf("valid: %" PRIu64 " case%s\n", reader.read, plural(reader.read));
    const int status = scanner.read_error ? STATUS_BAD_INPUT
                       : scanner.error    ? codes.invalid
                                          : codes.valid;
    board_free(&board);
    scanner_close(&scanner);
    return status;
}

const struct command validate_command = {
    .name = "validate",
    .operands = "GAME [FILE]",
    .summary = "Check a test file against the statement, to the byte",
    .details =
        "It wants single spaces, a line feed after every line, plain numbers, the statement's\n"
        "limits, no mine twice, and Mine's promise. It exits 0 if the file is valid, else 1.\n",
    .examples = "  referee validate mine tests/mine001.in\n"
                "  referee validate hex --exit-codes kattis < 01.in\n",
    .options = TAKES(EXIT_CODES),
    .most_operands = 1,
    .run = validate,
};
