#include "engine/judge.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { TESTLIB_POINTS = 7, KATTIS_ACCEPTS = 42, KATTIS_REJECTS = 43 };

const char *add_checker_arguments(struct words *words, enum checker_style style, const char *input,
                                  const char *output, const char *answer, const char *folder) {
    if (style == CHECKER_TESTLIB)
        WORDS_ADD(words, input, output, answer);
    else
        WORDS_ADD(words, input, answer, folder);
    return style == CHECKER_KATTIS ? output : NULL;
}

// Python and Java crash with the status by which testlib rejects.
static bool threw(const struct run *run) {
    return TEXT_FIND_ANY(run->errors,
                         "Traceback (most recent call last):", "Exception in thread \"");
}

// AC or WA for the output, or else the checker's own failure.
static enum verdict meaning_of(enum checker_style style, const struct run *run) {
    if (run->report.end != RUN_EXITED)
        return run->verdict;
    const int status = run->report.code;
    if (style == CHECKER_KATTIS)
        return status == KATTIS_ACCEPTS   ? VERDICT_AC
               : status == KATTIS_REJECTS ? VERDICT_WA
                                          : VERDICT_RE;
    if (status == 0 || status == TESTLIB_POINTS)
        return VERDICT_AC;
    return (status == 1 && !threw(run)) || status == 2 || status == 4 || status == 8 ? VERDICT_WA
                                                                                     : VERDICT_RE;
}

// What it has to say ends up in `errors`.
static struct run run_checker(const struct judge *judge, struct runner *checker,
                              const struct test *test, struct text output) {
    struct words arguments = {0};
    struct run_input given = {.files = {{"input", test->input}, {"answer", test->expected}},
                              .arguments = &arguments,
                              .may_fork = test->input.size + output.size < 1 << 20,
                              .good_status = judge->style == CHECKER_KATTIS ? KATTIS_ACCEPTS : 0};
    if (add_checker_arguments(&arguments, judge->style, "input", "output", "answer", "./"))
        given.input = output;
    else
        given.files[2] = (struct named_text){"output", output};
    struct run run =
        run_program(checker, BUILD_PLAIN, limits_of(checker->program, BUILD_PLAIN), &given);
    run.verdict = meaning_of(judge->style, &run);
    if (run.verdict != VERDICT_NONE && run.verdict != VERDICT_AC && run.errors.size == 0) {
        free(run.errors.bytes);
        run.errors = judge->style == CHECKER_KATTIS ? file_left_by(checker, "judgemessage.txt")
                                                    : text_copy(run.output.bytes, run.output.size);
    }
    words_free(&arguments);
    return run;
}

static double points_of(const struct run *run) {
    const char *word = text_find(run->errors, "points ");
    return word ? strtod(word + strlen("points "), NULL) : 0;
}

// Points pass if the answer itself gets no more.
static void weigh_points(const struct judge *judge, struct runner *checker, const struct test *test,
                         struct run *scored) {
    struct run own = run_checker(judge, checker, test, test->expected);
    if (own.verdict == VERDICT_NONE)
        scored->verdict = VERDICT_NONE;
    else if (!exited_with(&own, TESTLIB_POINTS) || points_of(scored) < points_of(&own))
        scored->verdict = VERDICT_WA;
    run_free(&own);
}

void judge_output(const struct judge *judge, struct runner *checker, const struct test *test,
                  struct run *run) {
    assert(run->verdict == VERDICT_AC && test->expected.bytes);
    if (!judge->checker) {
        if (first_difference(test->expected, run->output, judge->leniency).found)
            run->verdict = VERDICT_WA;
        return;
    }
    struct run checked = run_checker(judge, checker, test, run->output);
    if (judge->style == CHECKER_TESTLIB && exited_with(&checked, TESTLIB_POINTS))
        weigh_points(judge, checker, test, &checked);
    if (checked.verdict == VERDICT_WA) {
        run->verdict = VERDICT_WA;
        run->remark = text_copy(checked.errors.bytes, checked.errors.size).bytes;
    } else if (checked.verdict != VERDICT_AC) {
        // The finding should hold the output that it broke down on.
        free(checked.output.bytes);
        checked.output = text_copy(run->output.bytes, run->output.size);
        run_free(run);
        *run = run_take(&checked);
    }
    run_free(&checked);
}

struct run judge_own_answer(const struct judge *judge, struct runner *checker,
                            const struct test *test) {
    struct run run = run_checker(judge, checker, test, test->expected);
    if (run.verdict == VERDICT_WA)
        run.remark = text_format("rejects %s, so one of the two is wrong",
                                 test->answer_path ? test->answer_path : "the oracle's own answer");
    if (!is_failure(run.verdict)) {
        run_free(&run);
        return run;
    }
    free(run.output.bytes);
    run.output = text_copy(test->expected.bytes, test->expected.size);
    return run;
}
