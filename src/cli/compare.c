#include "grid/compare.h"

#include "base/clock.h"
#include "base/escape.h"
#include "base/excerpt.h"
#include "base/memory.h"
#include "base/style.h"
#include "cli/commands.h"
#include "cli/settings.h"
#include "grid/board_test.h"
#include "grid/crash.h"
#include "grid/disagreement.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

// In one shard: an hour or two on two cores.
static const uint64_t most_exhaustive_boards = 10000000000;

// Null unless AddressSanitizer is linked in.
extern void __asan_init(void) __attribute__((weak));

static bool has_sanitizers(void) {
    return __asan_init != NULL;
}

static void plan_exhaustive(struct compare_plan *plan) {
    const struct game *game = plan->comparison.game;
    const uint32_t rows = plan->request.rows, cols = plan->request.cols;
    plan->total = count_all_boards(game, rows, cols);
    const unsigned contents = game->format.marks + 1U;
    if (plan->total == 0)
        die(STATUS_BAD_INPUT, "there are %u^%u boards of %ux%u, which no run can finish", contents,
            rows * cols, rows, cols);
    if (shard_size(plan) > most_exhaustive_boards)
        die(STATUS_BAD_INPUT,
            "there are %u^%u = %s boards of %ux%u, and one run takes at most %s; split it with "
            "--shard",
            contents, rows * cols, grouped(plan->total).digits, rows, cols,
            grouped(most_exhaustive_boards).digits);
}

static struct compare_plan make_plan(const struct arguments *arguments) {
    enum { GROWTH = 45 };
    const char *const *given = arguments->given;
    const uint64_t drawing = TAKES(CASES) | (TAKES_BOARDS & ~TAKES(BOARDS));
    const enum board_source source = arguments->operands.count  ? SOURCE_FILES
                                     : given[OPTION_EXHAUSTIVE] ? SOURCE_EXHAUSTIVE
                                                                : SOURCE_GENERATOR;
    if (source == SOURCE_FILES)
        refuse_options(arguments, drawing | TAKES(EXHAUSTIVE), "files");
    if (source == SOURCE_EXHAUSTIVE)
        refuse_options(arguments, drawing, "--exhaustive");
    uint64_t shard[2];
    const char *shard_text = option_text(arguments, OPTION_SHARD);
    if (!parse_pair(shard_text, "/", shard) || !strchr(shard_text, '/') ||
        shard[0] - 1 >= shard[1] || shard[1] > UINT32_MAX)
        die(STATUS_BAD_INPUT, "--shard: expected I/N with I from 1 to N, found '%s'", shard_text);
    if (shard[1] > 1 && source == SOURCE_GENERATOR && !given[OPTION_SEED])
        die(STATUS_BAD_INPUT, "--shard needs --seed, so that the shards split the same boards");

    const bool open_ended = source == SOURCE_GENERATOR && !given[OPTION_CASES];
    struct compare_plan plan = {
        .comparison = {.game = chosen_game(arguments),
                       .solver = chosen_solver(arguments, OPTION_WITH),
                       .oracle =
                           given[OPTION_ORACLE] ? chosen_solver(arguments, OPTION_ORACLE) : NULL,
                       .kernels = kernels_in_use(),
                       .positions =
                           source == SOURCE_GENERATOR ? QUICK_POSITIONS : THOROUGH_POSITIONS},
        .source = source,
        .request = chosen_boards(arguments, BOARDS_ALL,
                                 source == SOURCE_EXHAUSTIVE ? OPTION_EXHAUSTIVE : OPTION_SIZE),
        .seed = chosen_seed(arguments),
        .total = given[OPTION_CASES] ? option_count(arguments, OPTION_CASES) : UINT64_MAX,
        .shard = shard[0] - 1,
        .shard_count = shard[1],
        .files = arguments->operands.items,
        .file_count = arguments->operands.count,
        .seconds = open_ended || given[OPTION_TIME] ? option_real(arguments, OPTION_TIME) : 0,
        .jobs = chosen_jobs(arguments)};
    plan.request.growth = GROWTH;
    if (plan.comparison.oracle && plan.comparison.solver == plan.comparison.oracle)
        die(STATUS_BAD_INPUT, "%s cannot be compared with itself", plan.comparison.solver->name);
    if (source == SOURCE_EXHAUSTIVE)
        plan_exhaustive(&plan);
    return plan;
}

// Why a run without a disagreement proves less than was asked for; NULL if it does not.
static const char *shortfall(const struct compare_plan *plan, const struct compare_result *result) {
    const bool open_ended = plan->source == SOURCE_GENERATOR && plan->total == UINT64_MAX;
    const bool ended_by_time = plan->source == SOURCE_GENERATOR && !interrupted();
    if (result->bad_input)
        return "the input could not be read to its end";
    if (result->tally.judged == 0)
        return "nothing was compared";
    if (!result->complete && !open_ended && !ended_by_time)
        return "the run was stopped before its last board";
    if (plan->source != SOURCE_GENERATOR && result->tally.skipped > 0)
        return "some boards were out of reach";
    return NULL;
}

static void print_summary(const struct compare_plan *plan, const struct compare_result *result) {
    const struct comparison *comparison = &plan->comparison;
    const struct game *game = comparison->game;
    const struct board_tally *tally = &result->tally;
    printf("Compared: %s board%s with %s in %.1f s, seed %" PRIu64, grouped(tally->judged).digits,
           plural(tally->judged), comparison->solver->name, result->seconds, plan->seed);
    if (plan->shard_count > 1)
        printf(", shard %" PRIu64 "/%" PRIu64, plan->shard + 1, plan->shard_count);
    fputs("\nKernels:  ", stdout);
    for (enum kernel kernel = comparison->kernels.first; kernel <= comparison->kernels.last;
         kernel++)
        printf("%s%s", kernel > comparison->kernels.first ? ", " : "", kernel_name(kernel));
    fputs(comparison->solver->kind == SOLVER_FAST ? "\nOracles:  " : " (parsers only)\nOracles:  ",
          stdout);
    for (size_t i = 0; game->solvers[i].kind == SOLVER_ORACLE; i++)
        printf("%s %s, ", game->solvers[i].name, grouped(tally->by_oracle[i]).digits);
    printf("skipped %s\nAnswers:  ", grouped(tally->skipped).digits);
    for (size_t i = 0; i < game->word_count; i++)
        printf("%s%s %s", i ? ", " : "", game->words[i], grouped(tally->by_word[i]).digits);
    putchar('\n');
    if (!result->disagreed && tally->judged > 0)
        puts(has_sanitizers() ? "Checked:  answers, and memory under AddressSanitizer and UBSan"
                              : "Checked:  answers only; this build has no sanitizers, so a memory "
                                "error may pass");
}

static json_t *summary_json(const struct compare_plan *plan, const struct compare_result *result) {
    const struct comparison *comparison = &plan->comparison;
    const struct game *game = comparison->game;
    json_t *answers = json_object(), *oracles = json_object(), *kernels = json_array();
    for (size_t i = 0; i < game->word_count; i++)
        json_object_set_new(answers, game->words[i],
                            json_integer((json_int_t)result->tally.by_word[i]));
    for (size_t i = 0; game->solvers[i].kind == SOLVER_ORACLE; i++)
        json_object_set_new(oracles, game->solvers[i].name,
                            json_integer((json_int_t)result->tally.by_oracle[i]));
    for (enum kernel kernel = comparison->kernels.first; kernel <= comparison->kernels.last;
         kernel++)
        json_array_append_new(kernels, json_string(kernel_name(kernel)));
    return json_pack("{ss ss sI sI sI si sf so so so sb}", "game", game->name, "solver",
                     comparison->solver->name, "seed", (json_int_t)plan->seed, "boards",
                     (json_int_t)result->tally.judged, "skipped", (json_int_t)result->tally.skipped,
                     "disagreements", (int)result->disagreed, "seconds", result->seconds, "answers",
                     answers, "oracles", oracles, "kernels", kernels, "sanitizers",
                     (int)has_sanitizers());
}

static char *replay_command(const struct comparison *comparison, const char *input_file) {
    struct words command = {0};
    WORDS_ADD(&command, program_invocation_name, "compare", comparison->game->name);
    words_add(&command, *input_file == '-' ? "./%s" : "%s", input_file);
    if (comparison->solver != default_solver(comparison->game))
        WORDS_ADD(&command, "--with", comparison->solver->name);
    if (comparison->oracle)
        WORDS_ADD(&command, "--oracle", comparison->oracle->name);
    struct text line;
    FILE *out = text_open(&line);
    words_print(out, &command);
    text_close(out);
    words_free(&command);
    return line.bytes;
}

// Adds to `json` if there is one, and else prints. False if the finding could not be saved.
static bool report_disagreement(const struct compare_plan *plan, struct compare_result *result,
                                const char *folder, json_t *json) {
    const struct comparison *comparison = &plan->comparison;
    struct disagreement found =
        study_disagreement(comparison, plan->request.set, result->judgement, &result->failing);
    char *label = text_format("%s-%s", comparison->game->name, comparison->solver->name);
    char *stem = save_finding(folder, label, &found.finding);
    char *fault = describe_judgement(comparison, &found.judgement);
    char *input_file = stem ? text_format("%s.in", stem) : NULL;
    char *replay = stem ? replay_command(comparison, input_file) : NULL;
    if (json) {
        json_object_set_new(json, "fault", json_string(fault));
        json_object_set_new(json, "cut_short", json_boolean(found.cut_short));
        if (stem) {
            json_object_set_new(json, "input_file", json_of_bytes(input_file, strlen(input_file)));
            json_object_set_new(json, "replay", json_string(replay));
        }
    } else {
        put_styled(stdout, stdout_has_colour(), "1;31", "Disagreement");
        printf(": %s.\n", fault);
        const size_t last = result->failing.count;
        const bool drawn =
            draw_input(stdout, comparison->game, &result->failing, last, stdout_has_colour());
        show_output(stdout, "Expected:", found.finding.expected, SIZE_MAX);
        show_output(stdout, "Got:", found.finding.got, SIZE_MAX);
        if (!found.repeatable)
            show_line(stdout, "Note:",
                      "It does not fail on a fresh start, so it depends on earlier boards and was "
                      "not shrunk.");
        if (found.cut_short)
            show_line(stdout, "Note:", CUT_SHORT_NOTE);
        if (stem) {
            show_saved(stdout, stem, &found.finding);
            printf("Replay:   %s\n", replay);
        }
        if (stem && !drawn)
            show_picture_command(stdout, program_invocation_name, comparison->game,
                                 &result->failing, last, stem);
        putchar('\n');
    }
    const bool saved = stem;
    free(replay);
    free(input_file);
    free(fault);
    free(stem);
    free(label);
    finding_free(&found.finding);
    return saved;
}

static int compare(const struct arguments *arguments) {
    const struct compare_plan plan = make_plan(arguments);
    interrupts_catch();
    crashes_catch();
    const double start = clock_seconds();
    struct compare_result result = run_comparisons(&plan);
    const char *missing = result.disagreed ? NULL : shortfall(&plan, &result);
    json_t *json = arguments->given[OPTION_JSON] ? json_object() : NULL;
    if (result.bad_input)
        report_bad_input(result.bad_input);
    const bool saved =
        result.disagreed &&
        report_disagreement(&plan, &result, option_text(arguments, OPTION_OUT), json);
    result.seconds = clock_seconds() - start;
    if (json) {
        json_t *finding = json;
        json = summary_json(&plan, &result);
        json_object_update_new(json, finding);
        if (missing)
            json_object_set_new(json, "no_verdict", json_string(missing));
        print_json(json);
    } else {
        if (missing)
            printf("No verdict: %s.\n", missing);
        if (!missing && !result.disagreed) {
            put_styled(stdout, stdout_has_colour(), "1;32", "No disagreement");
            puts(interrupted() ? " so far (interrupted)." : ".");
        }
        print_summary(&plan, &result);
    }
    const int status = result.disagreed   ? (saved ? STATUS_FINDING : STATUS_NO_VERDICT)
                       : result.bad_input ? STATUS_BAD_INPUT
                       : missing          ? STATUS_NO_VERDICT
                                          : STATUS_OK;
    free(result.bad_input);
    input_free(&result.failing);
    return status;
}

const struct command compare_command = {
    .name = "compare",
    .operands = "GAME [FILE...]",
    .summary = "Compare a built-in solver with a naive oracle",
    .details =
        "It takes the boards of the files (- is standard input), every board of one size, or else\n"
        "generated ones; these are all boards unless --boards says otherwise. The first\n"
        "disagreement is shrunk, drawn and saved. Only an open-ended run stops after 10 s.\n",
    .examples = "  referee compare mine\n"
                "  referee compare mine --with editorial\n"
                "  referee compare hex --exhaustive 4 --shard 1/8\n",
    .options = TAKES(WITH) | TAKES(ORACLE) | TAKES(CASES) | TAKES(EXHAUSTIVE) | TAKES(SHARD) |
               TAKES_BOARDS | TAKES_SEARCH,
    .most_operands = SIZE_MAX,
    .run = compare,
};
