#include "format/problem.h"

#include "base/clock.h"
#include "base/escape.h"
#include "base/files.h"
#include "base/memory.h"
#include "base/status.h"
#include "engine/pack.h"
#include "format/draw/draw.h"
#include "format/scan.h"
#include "format/shrink/shrink.h"

#include <errno.h>
#include <stdatomic.h>
#include <string.h>

// Fewer for a solution that starts afresh each time, so that it gets to the limits too.
enum {
    TINY_INPUTS = 40,
    GROWING_INPUTS = 500,
    GROWING_INPUTS_IF_SLOW = 60,
    ALONE_ONE_IN_AT_LIMITS = 12
};

struct format_problem {
    struct problem problem;
    struct format *format;
    atomic_bool has_made_one;
};

struct format *format_load(const char *path, const struct words *where) {
    struct text text;
    if (!file_read_start(path, FORMAT_MOST_BYTES + 1, &text))
        die(STATUS_BAD_INPUT, "cannot read %s: %s", path, strerror(errno));
    struct words error = {0};
    struct format *format = format_read(path, text, where, &error);
    free(text.bytes);
    for (size_t i = 0; i < error.count; i++) {
        escape_line(stderr, error.items[i], strlen(error.items[i]));
        fputc('\n', stderr);
    }
    words_free(&error);
    if (!format)
        exit(STATUS_BAD_INPUT);
    return format;
}

bool read_input_file(const char *path, struct text *text) {
    return file_read_whole(strcmp(path, "-") == 0 ? "/dev/stdin" : path, INPUT_MOST_BYTES, text);
}

// All threads share the problem itself.
static void *workspace_new(const struct problem *problem) {
    return (void *)problem;
}

static void workspace_free(void *workspace) {
    (void)workspace;
}

// Later on, inputs at the limits get about half of the time. So many values cost as much as a run.
static uint32_t one_in_at_limits(const struct format *format) {
    enum { VALUES_A_RUN = 2000 };
    wide values = 0;
    for (size_t i = 0; i < format->name_count; i++)
        values += format->names[i]->is_counted ? format->names[i]->range.high : 0;
    return (uint32_t)clamp(values / VALUES_A_RUN, 12, 200);
}

static struct aim aim_at(const struct format_problem *made, struct step step,
                         struct choices *choices) {
    switch (step.stage) {
    case STAGE_TINY:
        return tiny_aim(step.number, choices);
    case STAGE_GENERATED:
        return growing_aim(step.number, made->problem.stage_lengths[STAGE_GENERATED], choices);
    case STAGE_LIMITS:
        return limits_aim(step.number);
    case STAGE_GUIDED:
        return LITERAL_AIM;
    default:
        return any_aim(choices, step.stage == STAGE_ALONE ? ALONE_ONE_IN_AT_LIMITS
                                                          : one_in_at_limits(made->format));
    }
}

// Until there has been an input, a turn does not give up at once; and if it does, so does the
// search.
static struct drawn draw(struct format_problem *made, struct aim aim, struct choices *choices) {
    enum { ROUNDS = 30 };
    const double deadline = clock_seconds() + 3;
    struct drawn drawn = draw_values(made->format, aim, choices);
    struct choices spare = choices_seeded(choices->state, 2);
    for (uint64_t round = 0;
         !drawn.values && !made->has_made_one && round < ROUNDS && clock_seconds() < deadline;
         round++)
        drawn = draw_values(made->format, growing_aim(round, ROUNDS + 4, &spare), &spare);
    if (drawn.values)
        made->has_made_one = true;
    else if (!made->has_made_one && drawn.broken)
        die(STATUS_NO_VERDICT,
            "no input was found that keeps '%s' (%s:%u). Loosen it, or leave it to the oracle's "
            "exit status 77",
            drawn.broken->said, drawn.broken->file, drawn.broken->number);
    else if (!made->has_made_one)
        die(STATUS_NO_VERDICT, "no input was found that keeps the format and has at most %s values",
            grouped(INPUT_MOST_VALUES).digits);
    return drawn;
}

static enum stage make(void *workspace, struct step step, struct choices *choices,
                       struct test *test, struct run *fault) {
    (void)fault;
    struct format_problem *made = workspace;
    const struct aim aim = aim_at(made, step, choices);
    const struct drawn drawn = draw(made, aim, choices);
    const bool at_limits = aim.manner == MANNER_LIMITS && !drawn.fell_short;
    *test = drawn.values ? test_of_values(drawn.values) : (struct test){0};
    test->oracle_may_fail = step.stage != STAGE_TINY || aim.size > 1;
    if (at_limits && drawn.is_cramped)
        made->problem.left_out = "The format allows larger inputs than were made. If the statement "
                                 "caps a sum, write that too.";
    return at_limits                                                ? STAGE_LIMITS
           : step.stage == STAGE_TINY || step.stage == STAGE_GUIDED ? step.stage
                                                                    : STAGE_GENERATED;
}

// Returns what is wrong with the file, or NULL.
static char *read_file(const struct format *format, const char *path, struct test *test) {
    struct text text;
    char *error = NULL;
    if (!read_input_file(path, &text))
        return text_format("cannot read %s: %s", path, strerror(errno));
    struct values *values = scan_values(format, path, text, LENIENT, &error);
    free(text.bytes);
    if (values) {
        *test = test_of_values(values);
        test->oracle_may_fail = true;
    }
    return error;
}

static void read_test(void *workspace, const char *path, struct test *test) {
    const char *error = read_file(((struct format_problem *)workspace)->format, path, test);
    if (error)
        die(STATUS_BAD_INPUT, "%s", error);
}

static bool recall(void *workspace, const char *stem, struct test *test) {
    char *path = text_format("%s.in", stem);
    free(read_file(((struct format_problem *)workspace)->format, path, test));
    free(path);
    return test->cases > 0;
}

static void shrink(void *workspace, struct shrinker *shrinker) {
    (void)workspace;
    shrink_by_format(shrinker);
}

static char *validate(const struct problem *problem, struct text input) {
    char *error = NULL;
    struct values *values = scan_values(((const struct format_problem *)problem)->format, "test",
                                        input, STRICT, &error);
    if (values)
        values_free(values);
    return error;
}

// The oracle may refuse an input, and a small one may be there already.
static void add_to_pack(struct format_problem *made, struct pack *pack, struct aim aim,
                        struct choices *choices, const char *about) {
    for (unsigned tries = aim.manner == MANNER_LIMITS ? 2 : 30; tries > 0 && !interrupted();
         tries--) {
        const struct drawn drawn = draw(made, aim, choices);
        struct test test = drawn.values ? test_of_values(drawn.values) : (struct test){0};
        bool is_new = test.cases > 0;
        for (size_t i = 0; is_new && i < pack->count; i++)
            is_new = strcmp(pack->tests[i].test.input.bytes, test.input.bytes) != 0;
        if (!is_new)
            test_free(&test);
        else if (pack_add(pack, test,
                          drawn.fell_short && aim.manner == MANNER_LIMITS ? "mixed styles" : about))
            return;
        aim.theme = ANY_THEME;
    }
}

static void plan_pack(const struct problem *problem, uint64_t seed, struct pack *pack) {
    enum { TINY_TESTS = 4, MIXED_TESTS = 14, MIXED_TURNS = 60 };
    struct format_problem *made = (struct format_problem *)problem;
    struct choices choices = choices_seeded(seed, 0);
    add_to_pack(made, pack, (struct aim){MANNER_STYLED, 5, 10, 0}, &choices, "sample");
    for (uint64_t i = 0; i < TINY_TESTS; i++)
        add_to_pack(made, pack, tiny_aim(i * TINY_INPUTS / TINY_TESTS, &choices), &choices, "tiny");
    for (uint64_t i = 0; i < MIXED_TESTS; i++)
        add_to_pack(made, pack,
                    growing_aim(MIXED_TURNS - 1 - (MIXED_TESTS - 1 - i), MIXED_TURNS, &choices),
                    &choices, "mixed styles");
    for (uint64_t i = 0; i < THEMES; i++)
        add_to_pack(made, pack, limits_aim(i), &choices, "at the limits");
}

static void problem_free(struct problem *problem) {
    format_free(((struct format_problem *)problem)->format);
    problem_free_common(problem);
}

struct problem *format_problem_new(const char *path, const struct words *where,
                                   bool runs_are_slow) {
    struct format *format = format_load(path, where);
    struct format_problem *made = allocate(1, sizeof *made);
    made->format = format;
    made->problem = (struct problem){
        .name = problem_name_of(path),
        .limits = USUAL_LIMITS,
        .stage_lengths = {[STAGE_TINY] = TINY_INPUTS,
                          [STAGE_GENERATED] =
                              runs_are_slow ? GROWING_INPUTS_IF_SLOW : GROWING_INPUTS,
                          [STAGE_LIMITS] = THEMES},
        .finds_reach = true,
        .workspace_new = workspace_new,
        .workspace_free = workspace_free,
        .make = make,
        .read = read_test,
        .recall = recall,
        .shrink = shrink,
        .validate = validate,
        .plan_pack = plan_pack,
        .free = problem_free};
    return &made->problem;
}
