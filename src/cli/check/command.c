#include "base/clock.h"
#include "cli/check/report.h"
#include "cli/commands.h"
#include "cli/settings.h"
#include "grid/problem/problem.h"

#include <stdlib.h>

static enum verdict verdict_without_failure(const struct search_result *result) {
    const bool cut_short = interrupted() && result->first_pass_left > 0;
    return result->inputs == 0 || cut_short ? VERDICT_NONE : VERDICT_AC;
}

static enum status status_of(const struct check_outcome *outcome) {
    if (outcome->verdict == VERDICT_NONE || (outcome->failure && !outcome->stem))
        return STATUS_NO_VERDICT;
    return outcome->verdict == VERDICT_AC ? STATUS_OK : STATUS_FINDING;
}

static int check(const struct arguments *arguments) {
    const struct board_request boards = chosen_boards(arguments, BOARDS_CONTEST, OPTION_SIZE);
    struct problem *problem =
        game_problem_new(chosen_game(arguments), &boards, arguments->given[OPTION_UNCAPPED]);
    struct program_request request = chosen_limits(arguments);
    request.path = first_operand(arguments);
    request.command = arguments->rest;
    request.usual = problem->limits;
    request.sanitize = true;
    if (!request.path == !request.command)
        die(STATUS_BAD_INPUT,
            "name one program: referee check GAME PROGRAM, or referee check GAME -- CMD...");
    struct search_plan plan = {.problem = problem,
                               .seed = chosen_seed(arguments),
                               .seconds = option_real(arguments, OPTION_TIME),
                               .jobs = chosen_jobs(arguments)};
    const bool guided = arguments->given[OPTION_GUIDED];
    interrupts_catch();
    const double start = clock_seconds();
    struct program program = program_prepare(&request);
    plan.program = &program;
    if (guided && !is_native_source(&program))
        die(STATUS_BAD_INPUT, "--guided needs a C or C++ source");

    struct search_result result = {0};
    struct failure failure = {0};
    struct check_outcome outcome = {&plan,
                                    &result,
                                    VERDICT_CE,
                                    .game = chosen_game(arguments),
                                    .guided = guided,
                                    .build_seconds = clock_seconds() - start};
    char *stem = NULL;
    if (!program.compile_error) {
        result = guided ? search_guided(&plan) : search_for_failure(&plan);
        outcome.verdict = verdict_without_failure(&result);
    }
    if (result.failed) {
        failure = study_failure(&plan, &result);
        outcome.failure = &failure;
        outcome.verdict = failure.verdict;
        outcome.stem = stem = save_failure(option_text(arguments, OPTION_OUT), problem, &failure);
    }
    outcome.seconds = clock_seconds() - start;
    if (arguments->given[OPTION_JSON])
        print_check_json(&outcome);
    else
        print_check_report(&outcome);
    const int status = status_of(&outcome);
    free(stem);
    failure_free(&failure);
    search_result_free(&result);
    program_free(&program);
    problem->free(problem);
    return status;
}

const struct command check_command = {
    .name = "check",
    .operands = " PROGRAM",
    .summary = "Find the smallest input on which your solution fails",
    .details =
        "PROGRAM is a .c, .cpp, .py or .java source, or an executable; '-- CMD...' in its place,\n"
        "after the options, runs anything else. The verdict is AC, WA, TLE, MLE, OLE, RE or CE.\n"
        "This is no sandbox: the program runs with your rights.\n",
    .examples = "  referee check mine sol.cpp\n"
                "  referee check hex sol.c --guided --time 60\n"
                "  referee check hex sol.cpp --input-name hex.in --output-name hex.out\n"
                "  referee check mine --stack-limit 8 -- node sol.js\n",
    .options = TAKES(GUIDED) | TAKES(UNCAPPED) | TAKES_BOARDS | TAKES_SEARCH | TAKES_LIMITS,
    .most_operands = 1,
    .takes_command = true,
    .run = check,
};
