#include "base/clock.h"
#include "base/memory.h"
#include "cli/check/report.h"
#include "cli/check/watch.h"
#include "cli/commands.h"

#include <sys/stat.h>

static enum verdict verdict_of(const struct check_outcome *outcome) {
    const struct search_result *result = outcome->result;
    const struct failure *failure = outcome->failure;
    if (outcome->unbuilt)
        return outcome->unbuilt->role == ROLE_SOLUTION ? VERDICT_CE : VERDICT_NONE;
    if (failure)
        return failure->culprit == ROLE_SOLUTION && !failure->unconfirmed ? failure->verdict
                                                                          : VERDICT_NONE;
    const bool cut_short = interrupted() && result->first_pass_left > 0;
    return result->checked == 0 || cut_short || generator_is_idle(outcome) ? VERDICT_NONE
                                                                           : VERDICT_AC;
}

static enum status status_of(const struct check_outcome *outcome) {
    if (outcome->verdict == VERDICT_NONE || (outcome->failure && !outcome->stem))
        return STATUS_NO_VERDICT;
    return outcome->verdict == VERDICT_AC ? STATUS_OK : STATUS_FINDING;
}

static struct search_plan chosen_plan(const struct arguments *arguments,
                                      const struct setup *setup) {
    struct search_plan plan = {.problem = setup->problem,
                               .program = &setup->programs[ROLE_SOLUTION],
                               .seed = chosen_seed(arguments),
                               .seconds = chosen_seconds(arguments),
                               .jobs = chosen_jobs(arguments),
                               .known = chosen_tests(arguments)};
    if (plan.seconds == 0 && plan.known.count == 0)
        die(STATUS_BAD_INPUT, "--time 0 runs only the tests of --inputs, and there are none");
    bool has_answers = setup->problem->oracle;
    for (size_t i = 0; i < plan.known.count; i++)
        has_answers |= plan.known.items[i].answer_path != NULL;
    if (setup->problem->judge.checker && !has_answers)
        die(STATUS_BAD_INPUT,
            "--checker needs answers: give --oracle, or --inputs with NAME.ans beside NAME.in");
    return plan;
}

static void request_solution(struct setup *setup, const struct arguments *arguments) {
    struct program_request *request = &setup->requests[ROLE_SOLUTION];
    *request = chosen_limits(arguments);
    request->path = first_operand(arguments);
    request->command = arguments->rest;
    request->usual = setup->problem->limits;
    request->sanitize = true;
    request->local = arguments->given[OPTION_LOCAL];
    if (!request->path == !request->command)
        die(STATUS_BAD_INPUT,
            "name one program: referee check PROBLEM PROGRAM, or referee check PROBLEM -- CMD...");
}

// Known answers may show that the oracle is the one at fault, so they run in any case.
static struct search_result search(const struct arguments *arguments, struct search_plan plan,
                                   struct recall *recall) {
    struct search_result saved = {0};
    if (plan.seconds > 0 && !arguments->given[OPTION_FRESH])
        *recall = recall_findings(&plan, option_text(arguments, OPTION_OUT), &saved);
    plan.seconds = saved.failed ? 0 : plan.seconds;
    struct search_result found =
        (arguments->given[OPTION_GUIDED] ? search_guided : search_for_failure)(&plan);
    const bool saved_counts = saved.failed && (!found.failed || blames(&found.run, ROLE_SOLUTION));
    if (!saved_counts)
        words_free(&recall->failing);
    saved.seconds = found.seconds += saved.seconds;
    search_result_free(saved_counts ? &found : &saved);
    return saved_counts ? saved : found;
}

// In new memory, or NULL.
static char *save(const struct check_outcome *outcome) {
    if (outcome->failure->stage != STAGE_SAVED)
        return save_failure(option_text(outcome->arguments, OPTION_OUT), outcome->plan->problem,
                            outcome->failure);
    const struct finding finding = finding_of(outcome->failure);
    refresh_finding(outcome->recall.failing.items[0], &finding);
    return text_format("%s", outcome->recall.failing.items[0]);
}

static int check_once(const struct arguments *arguments) {
    struct setup setup;
    setup_open(&setup, arguments);
    request_solution(&setup, arguments);
    struct search_plan plan = chosen_plan(arguments, &setup);
    if (plan.seconds == 0)
        setup.requests[ROLE_GENERATOR].path = NULL;
    interrupts_catch();
    const double start = clock_seconds();
    struct search_result result = {0};
    struct failure failure = {0};
    struct check_outcome outcome = {arguments, &setup, &plan, &result,
                                    .unbuilt = setup_build(&setup)};
    outcome.build_seconds = clock_seconds() - start;
    if (arguments->given[OPTION_GUIDED] && !is_native_source(plan.program))
        die(STATUS_BAD_INPUT, "--guided needs a C or C++ source");
    if (!outcome.unbuilt) {
        problem_start_reach(setup.problem, plan.seconds);
        result = search(arguments, plan, &outcome.recall);
    }
    char *stem = NULL;
    if (result.failed) {
        failure = study_failure(&plan, &result);
        outcome.failure = &failure;
        outcome.stem = stem = save(&outcome);
    }
    outcome.verdict = verdict_of(&outcome);
    outcome.seconds = clock_seconds() - start;
    if (arguments->given[OPTION_JSON])
        print_check_json(&outcome);
    else
        print_check_report(&outcome);
    const enum status status = status_of(&outcome);
    free(stem);
    words_free(&outcome.recall.failing);
    failure_free(&failure);
    search_result_free(&result);
    known_tests_free(&plan.known);
    setup_close(&setup);
    return (int)status;
}

static void add_if_file(struct words *files, const char *path) {
    struct stat file;
    if (path && stat(path, &file) == 0 && S_ISREG(file.st_mode))
        WORDS_ADD(files, path);
}

static int check(const struct arguments *arguments) {
    if (!arguments->given[OPTION_WATCH])
        return check_once(arguments);
    struct words files = {0};
    WORDS_ADD(&files, chosen_kind(arguments) == KIND_GAME ? NULL : arguments->problem);
    WORDS_ADD(&files, first_operand(arguments));
    WORDS_ADD(&files, arguments->given[OPTION_ORACLE_PROGRAM]);
    WORDS_ADD(&files, arguments->given[OPTION_CHECKER]);
    for (size_t i = 0; i < files.count; i++)
        require_file(files.items[i]);
    for (char *const *word = arguments->rest; word && *word; word++)
        add_if_file(&files, *word);
    if (files.count == 0)
        die(STATUS_BAD_INPUT, "--watch has no file to watch");
    const int status = watch(arguments, &files, check_once);
    words_free(&files);
    return status;
}

const struct command check_command = {
    .name = "check",
    .operands = "PROBLEM PROGRAM",
    .summary = "Find the smallest input on which your solution fails",
    .details = "PROBLEM is mine, hex, a .format file or your generator. Each program is a .c, "
               ".cpp, .py or\n"
               ".java source, or an executable; '-- CMD...' in the solution's place, after the "
               "options, runs\n"
               "anything else. The verdict is AC, WA, TLE, MLE, OLE, RE or CE. This is no sandbox: "
               "programs\n"
               "run with your rights.\n",
    .examples =
        "  referee check gen.py sol.cpp --oracle brute.cpp\n"
        "  referee check gen.cpp sol.cpp --oracle brute.py --inputs samples --tolerance 1e-6\n"
        "  referee check knapsack.format sol.cpp --oracle brute.py --watch\n"
        "  referee check mine sol.cpp\n"
        "  referee check hex sol.c --guided --time 60\n"
        "  referee check hex sol.cpp --input-name hex.in --output-name hex.out\n"
        "  referee check mine --stack-limit 8 -- node sol.js\n",
    .options = TAKES(INPUTS) | TAKES(GEN_ARGS) | TAKES(PLAIN_RANDOM) | TAKES_ANSWERS |
               TAKES(GUIDED) | TAKES(FRESH) | TAKES(LOCAL) | TAKES(WATCH) | TAKES(WHERE) |
               TAKES(UNCAPPED) | TAKES_BOARDS | TAKES_SEARCH | TAKES_LIMITS,
    .most_operands = 1,
    .takes_command = true,
    .run = check,
};
