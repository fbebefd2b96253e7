#include "cli/commands.h"
#include "cli/settings.h"
#include "grid/cases.h"

#include <inttypes.h>

static int solve(const struct arguments *arguments) {
    const struct game *game = chosen_game(arguments);
    const struct solver *solver = chosen_solver(arguments, OPTION_WITH);
    if (!game->has_values)
        refuse_options(arguments, TAKES(VALUES), game->name);
    const bool values = arguments->given[OPTION_VALUES];
    const struct question question = {.goal = values ? GOAL_VALUE : GOAL_WINNER,
                                      .kernel = kernels_in_use().last,
                                      .budget = {.seconds = option_real(arguments, OPTION_BUDGET)}};
    struct scanner scanner;
    scanner_open(&scanner, first_operand(arguments));
    // An oracle's answer should owe nothing to a kernel.
    scanner.use_kernel = solver->kind == SOLVER_FAST;
    scanner.kernel = question.kernel;
    struct case_reader reader = {.game = game,
                                 .scanner = &scanner,
                                 .syntax =
                                     arguments->given[OPTION_GRID] ? SYNTAX_SKETCH : SYNTAX_JUDGE};
    void *workspace = game->workspace_new();
    struct board board = {0};
    uint64_t undecided = 0;
    while (!ferror_unlocked(stdout) && read_case(&reader, &board)) {
        const int32_t answer = solver->solve(workspace, &board, &question);
        undecided += answer == UNDECIDED;
        print_answer(stdout, game, reader.read, answer, values);
    }
    if (undecided)
        complain("%" PRIu64 " board%s out of the reach of %s with --budget %g", undecided,
                 plural(undecided), solver->name, question.budget.seconds);
    if (scanner.error)
        report_bad_input(scanner.error);
    const int status = scanner.error ? STATUS_BAD_INPUT : undecided ? STATUS_NO_VERDICT : STATUS_OK;
    board_free(&board);
    game->workspace_free(workspace);
    scanner_close(&scanner);
    return status;
}

const struct command solve_command = {
    .name = "solve",
    .operands = "GAME [FILE]",
    .summary = "Print the judge's output for an input",
    .details = "Without FILE, or with -, it reads standard input. A board past the budget is\n"
               "'undecided', the rest are still solved, and the exit status is 3.\n",
    .examples = "  referee solve mine input.txt\n"
                "  referee solve mine --values --with minimax input.txt\n"
                "  printf 'RB\\nRB\\n' | referee solve hex --grid\n",
    .options = TAKES(WITH) | TAKES(VALUES) | TAKES(BUDGET) | TAKES(GRID),
    .most_operands = 1,
    .run = solve,
};
