#include "base/escape.h"
#include "base/memory.h"
#include "cli/commands.h"
#include "cli/setup.h"
#include "format/problem.h"
#include "format/scan.h"
#include "grid/cases.h"

#include <assert.h>
#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

// Among several files, each line starts with the name of its own.
static void print_valid(const char *label, uint64_t count, const char *unit) {
    if (label) {
        escape_line(stdout, label, strlen(label));
        fputs(": ", stdout);
    }
    printf("valid: %" PRIu64 " %s%s\n", count, unit, plural(count));
}

static enum status validate_boards(const struct game *game, const char *path, const char *label) {
    struct scanner scanner;
    scanner_open(&scanner, path);
    struct case_reader reader = {.game = game, .scanner = &scanner, .syntax = SYNTAX_STRICT};
    struct board board = {0};
    while (read_case(&reader, &board))
        continue;
    if (scanner.error)
        report_bad_input(scanner.error);
    else
        print_valid(label, reader.read, "case");
    const enum status status = scanner.read_error ? STATUS_BAD_INPUT
                               : scanner.error    ? STATUS_FINDING
                                                  : STATUS_OK;
    board_free(&board);
    scanner_close(&scanner);
    return status;
}

static enum status validate_values(const struct format *format, const char *path,
                                   const char *label) {
    struct text text;
    if (!read_input_file(path, &text)) {
        if (errno == EFBIG)
            complain("%s is over %d MB, the limit for an input", path, INPUT_MOST_BYTES >> 20);
        else
            complain("cannot read %s: %s", path, strerror(errno));
        return STATUS_BAD_INPUT;
    }
    char *error = NULL;
    struct values *values =
        scan_values(format, strcmp(path, "-") == 0 ? "stdin" : path, text, STRICT, &error);
    if (values) {
        print_valid(label, text.size, "byte");
        values_free(values);
    } else {
        report_bad_input(error);
    }
    free(error);
    free(text.bytes);
    return values ? STATUS_OK : STATUS_FINDING;
}

static int validate(const struct arguments *arguments) {
    static const int conventions[][2] = {{0, 3}, {42, 43}, {STATUS_OK, STATUS_FINDING}};
    const int *codes = conventions[arguments->given[OPTION_EXIT_CODES]
                                       ? option_choice(arguments, OPTION_EXIT_CODES)
                                       : 2];
    const enum problem_kind kind = chosen_kind(arguments);
    if (kind == KIND_GENERATOR)
        die(STATUS_BAD_INPUT,
            "validate needs mine, hex or a .format file: a generator does not say what is valid");
    struct format *format = kind == KIND_FORMAT
                                ? format_load(arguments->problem, &arguments->every[OPTION_WHERE])
                                : NULL;
    exit_on_error();
    const struct words *paths = &arguments->operands;
    enum status worst = STATUS_OK;
    for (size_t i = 0; i < MAX(paths->count, 1); i++) {
        const char *path = paths->count ? paths->items[i] : "-";
        assert(path);
        const char *label = paths->count > 1 ? path : NULL;
        enum status status = STATUS_BAD_INPUT;
        if (label && strcmp(path, "-") != 0 && access(path, R_OK) != 0)
            complain("cannot read %s: %s", path, strerror(errno));
        else
            status = format ? validate_values(format, path, label)
                            : validate_boards(chosen_game(arguments), path, label);
        worst = MAX(worst, status);
    }
    if (format)
        format_free(format);
    return worst == STATUS_BAD_INPUT ? STATUS_BAD_INPUT : codes[worst];
}

const struct command validate_command = {
    .name = "validate",
    .operands = "PROBLEM [FILE...]",
    .summary = "Check test files against the statement, to the byte",
    .details = "PROBLEM is mine, hex or a .format file. It wants single spaces, a line feed after "
               "every line,\n"
               "plain numbers and all constraints: for Mine, no mine twice and the statement's "
               "promise. It\n"
               "exits 0 if every file is valid, else 1.\n",
    .examples = "  referee validate mine tests/mine001.in\n"
                "  referee validate knapsack.format tests/*.in\n"
                "  referee validate hex --exit-codes kattis < 01.in\n",
    .options = TAKES(EXIT_CODES) | TAKES(WHERE),
    .most_operands = SIZE_MAX,
    .run = validate,
};
