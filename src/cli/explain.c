#include "base/files.h"
#include "base/style.h"
#include "cli/commands.h"
#include "cli/games.h"
#include "grid/cases.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

// Replaces an earlier picture, but no other file: the name may be a slip of the hand.
static void check_svg_path(const char *path) {
    struct stat file;
    if (stat(path, &file) != 0 || !S_ISREG(file.st_mode) || file.st_size == 0)
        return;
    const char *ending = strrchr(file_name(path), '.');
    if (!ending || strcasecmp(ending, ".svg") != 0)
        die(STATUS_BAD_INPUT, "--svg: %s exists and is not an .svg file", path);
}

static int32_t explain_case(const struct arguments *arguments, const struct board *board,
                            uint64_t number, bool with_picture) {
    struct text picture = {0};
    const struct explanation explanation = {stdout,
                                            with_picture ? text_open(&picture) : NULL,
                                            stdout_has_colour(),
                                            {.seconds = option_real(arguments, OPTION_BUDGET)}};
    printf("Case %" PRIu64 ": ", number);
    const int32_t answer = chosen_game(arguments)->explain(board, &explanation);
    if (with_picture) {
        text_close(explanation.svg);
        const char *path = arguments->given[OPTION_SVG];
        if (!file_replace(path, picture))
            die(STATUS_NO_VERDICT, "cannot write %s: %s", path, strerror(errno));
        free(picture.bytes);
    }
    return answer;
}

static int explain(const struct arguments *arguments) {
    const char *svg = arguments->given[OPTION_SVG];
    if (svg)
        check_svg_path(svg);
    const bool chosen = arguments->given[OPTION_CASE];
    const uint64_t only = chosen ? option_count(arguments, OPTION_CASE) : svg ? 1 : 0;
    struct scanner scanner;
    scanner_open(&scanner, first_operand(arguments));
    scanner.use_kernel = true;
    scanner.kernel = kernels_in_use().last;
    struct case_reader reader = {.game = chosen_game(arguments),
                                 .scanner = &scanner,
                                 .syntax =
                                     arguments->given[OPTION_GRID] ? SYNTAX_SKETCH : SYNTAX_JUDGE};
    struct board board = {0};
    uint64_t cases = 0;
    int status = STATUS_OK;
    while (!ferror(stdout) && read_case(&reader, &board)) {
        if (++cases != only && only)
            continue;
        fputs(only || cases == 1 ? "" : "\n", stdout);
        if (explain_case(arguments, &board, cases, svg) == UNDECIDED)
            status = STATUS_NO_VERDICT;
    }
    if (scanner.error)
        report_bad_input(scanner.error);
    else if (cases < only)
        complain("--case %" PRIu64 ": the input has %" PRIu64 " case%s", only, cases,
                 plural(cases));
    else if (svg && !chosen && cases > 1)
        complain("that was case 1 of %" PRIu64 "; choose another with --case", cases);
    status = scanner.error || cases < only ? STATUS_BAD_INPUT : status;
    board_free(&board);
    scanner_close(&scanner);
    return status;
}

const struct command explain_command = {
    .name = "explain",
    .operands = "GAME [FILE]",
    .summary = "Draw a board and show why its answer is what it is",
    .details =
        "Mine: the independent parts, their values and a winning click. Hex: a shortest winning\n"
        "path, or the stones still needed. Rows and columns count from 0. With --svg it takes\n"
        "one case: the first, unless --case says otherwise.\n",
    .examples = "  referee explain mine findings/mine-wa-1a2b3c.in\n"
                "  referee explain hex input.txt --case 3 --svg board.svg\n"
                "  printf '...**\\n.....\\n.*...\\n' | referee explain mine --grid\n",
    .options = TAKES(CASE) | TAKES(SVG) | TAKES(GRID) | TAKES(BUDGET),
    .most_operands = 1,
    .run = explain,
};
