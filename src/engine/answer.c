// Where a test's answer comes from, and when the oracle is the one at fault.
#include "base/clock.h"
#include "base/memory.h"
#include "engine/worker.h"

#include <assert.h>
#include <string.h>

enum { ORACLE_REFUSES = 77 };

static const struct program built_in_oracle = {.name = "built into referee", .role = ROLE_ORACLE};

// A brute force often opens the same fixed files as the solution, so it gets the input both ways.
static struct run run_oracle(struct worker *worker, enum build build, double seconds,
                             const struct test *test, bool may_fork) {
    struct run_limits limits = limits_of(worker->oracle.program, build);
    limits.cpu_seconds = limits.sleep_seconds = seconds;
    const struct run_input given = {test->input,
                                    {{worker->problem->input_name, test->input}},
                                    .may_write_file = true,
                                    .may_fork = may_fork,
                                    .good_status = ORACLE_REFUSES};
    return run_program(&worker->oracle, build, limits, &given);
}

struct run worker_sanitize_oracle(struct worker *worker, const struct test *test) {
    const struct program *oracle = worker->oracle.program;
    return run_oracle(worker, BUILD_SANITIZED, limits_of(oracle, BUILD_SANITIZED).cpu_seconds, test,
                      true);
}

// Returns the run if the oracle is to be blamed for it.
static struct run oracle_failed(struct worker *worker, struct test *test, struct run run) {
    if (!test->oracle_may_fail || !blames(&run, ROLE_ORACLE))
        return run;
    if (worker->problem->finds_reach)
        reach_note(worker->problem->reach, test->extent, SKIP_ORACLE_FAILED, run.report.cpu_seconds,
                   false);
    if (!test->answer_path) {
        free(test->expected.bytes);
        test->expected = (struct text){0};
        test->skip = SKIP_ORACLE_FAILED;
    }
    run_free(&run);
    return run;
}

// A run of the oracle that shows this answer of its own to be worthless, or else no run.
static struct run discredit(struct worker *worker, const struct test *test, struct text answer) {
    if (!worker->oracle.program || !has_build(worker->oracle.program, BUILD_SANITIZED))
        return NO_RUN;
    struct run run = worker_sanitize_oracle(worker, test);
    const struct judge *judge = &worker->problem->judge;
    const struct leniency rounding = {.has_tolerance = true, .tolerance = 1e-6};
    if (run.verdict == VERDICT_AC && !judge->checker &&
        first_difference(answer, run.output, (struct leniency){0}).found &&
        first_difference(answer, run.output, rounding).found) {
        run.verdict = VERDICT_WA;
        run.remark =
            text_format("gives another answer when it is built with sanitizers; look for a "
                        "variable that is never set");
    }
    if (!is_failure(run.verdict))
        run_free(&run);
    return run;
}

struct run worker_confirm_answer(struct worker *worker, struct test *test) {
    const struct judge *judge = &worker->problem->judge;
    struct run run = NO_RUN;
    if (!test->answer_path)
        run = oracle_failed(worker, test, discredit(worker, test, test->expected));
    if (is_failure(run.verdict) || !test->expected.bytes)
        return run;
    if (judge->checker) {
        run = judge_own_answer(judge, &worker->checker, test);
    } else if (!test->answer_path &&
               first_difference(test->expected, test->expected, judge->leniency).found) {
        run = (struct run){VERDICT_WA, worker->oracle.program,
                           .output = text_copy(test->expected.bytes, test->expected.size),
                           .remark = text_format("prints nan, which no output can match")};
        run = oracle_failed(worker, test, run);
    }
    test->answer_confirmed = !is_failure(run.verdict) && !interrupted();
    return run;
}

static struct run hold_to_known_answer(struct worker *worker, struct test *test, struct run run) {
    judge_output(&worker->problem->judge, &worker->checker, test, &run);
    if (!is_failure(run.verdict))
        run_free(&run);
    if (run.verdict != VERDICT_WA)
        return run;
    struct run doubt = worker_confirm_answer(worker, test);
    if (!is_failure(doubt.verdict))
        doubt = discredit(worker, test, run.output);
    if (is_failure(doubt.verdict)) {
        run_free(&run);
        return oracle_failed(worker, test, doubt);
    }
    free(run.remark);
    run.remark = text_format("disagrees with %s, so one of the two is wrong", test->answer_path);
    return run;
}

static struct run ask_built_in_oracle(struct worker *worker, struct test *test) {
    const struct text known = test->expected;
    test->expected = (struct text){0};
    if (!worker->problem->answer(worker->workspace, test) && !known.bytes) {
        test->skip = SKIP_BEYOND_REACH;
        test->skipped = test->cases;
    }
    if (!known.bytes)
        return NO_RUN;
    const struct run run = {VERDICT_AC, &built_in_oracle, .output = test->expected};
    test->expected = known;
    return run.output.bytes ? hold_to_known_answer(worker, test, run) : NO_RUN;
}

// What the oracle's run says of the input; SKIP_NONE also if the run is a failure.
static enum skip skip_after(struct worker *worker, const struct test *test, double allowed,
                            struct run *run) {
    struct reach *reach = worker->problem->reach;
    const struct program *oracle = worker->oracle.program;
    const bool slow = run->verdict == VERDICT_TLE || run->verdict == VERDICT_MLE;
    const enum skip skip = slow                               ? SKIP_BEYOND_REACH
                           : exited_with(run, ORACLE_REFUSES) ? SKIP_REFUSED
                                                              : SKIP_NONE;
    if (slow && allowed >= oracle->limits.seconds && !test->input_path && worker->patience == 0 &&
        reach_is_in_doubt(reach))
        return SKIP_NONE;
    if (skip != SKIP_NONE)
        reach_note(reach, test->extent, skip,
                   run->verdict == VERDICT_TLE ? allowed : run->report.cpu_seconds, run->forked);
    if (run->verdict == VERDICT_AC && run->output.size == 0 && !run->report.read_input) {
        run->verdict = VERDICT_WA;
        run->remark =
            text_format("reads no input and prints nothing; if it opens fixed files, name "
                        "them with --input-name and --output-name");
    }
    return skip;
}

static struct run ask_oracle(struct worker *worker, struct test *test) {
    const struct problem *problem = worker->problem;
    // The user is waiting for this answer, and may have chosen the test for its size.
    const bool awaited = test->input_path && !test->answer_path;
    const double allowed = awaited                ? problem->oracle->limits.seconds
                           : worker->patience > 0 ? worker->patience
                                                  : reach_allowance(problem->reach, test->extent);
    const double start = clock_seconds();
    const bool may_fork = !worker->starts_afresh && !test->input_path;
    struct run run =
        allowed > 0 ? run_oracle(worker, BUILD_PLAIN, allowed, test, may_fork) : NO_RUN;
    const enum skip skip =
        allowed > 0 ? skip_after(worker, test, allowed, &run) : SKIP_BEYOND_REACH;
    if (skip != SKIP_NONE || run.verdict == VERDICT_NONE) {
        test->skip = test->answer_path ? SKIP_NONE : skip;
        run_free(&run);
        return run;
    }
    if (is_failure(run.verdict))
        return oracle_failed(worker, test, run);
    // One that waits rather than works uses the search's time all the same.
    const double waited = clock_seconds() - start;
    const double seconds =
        waited > allowed / 2 && reach_is_in_doubt(problem->reach) ? waited : run.report.cpu_seconds;
    if (test->answer_path) {
        reach_note(problem->reach, test->extent, SKIP_NONE, seconds, run.forked);
        return hold_to_known_answer(worker, test, run);
    }
    test->expected = run.output;
    test->answer_forked = run.forked;
    run.output = (struct text){0};
    run_free(&run);
    if (problem->finds_reach && !reach_covers(problem->reach, test->extent))
        run = worker_confirm_answer(worker, test);
    if (test->expected.bytes)
        reach_note(problem->reach, test->extent, SKIP_NONE, seconds, test->answer_forked);
    return run;
}

struct run worker_answer_afresh(struct worker *worker, struct test *test) {
    if (!test->answer_forked || interrupted())
        return NO_RUN;
    const struct text forked = test->expected;
    test->expected = (struct text){0};
    test->answer_forked = test->answer_confirmed = false;
    const bool usual = worker->starts_afresh;
    const double patience = worker->patience;
    worker->starts_afresh = true;
    worker->patience = worker->oracle.program->limits.seconds;
    const struct run fault = ask_oracle(worker, test);
    worker->patience = patience;
    worker->starts_afresh = usual;
    if (test->expected.bytes && strcmp(test->expected.bytes, forked.bytes) != 0)
        worker->oracle.program->forks->stopped = true;
    free(forked.bytes);
    return fault;
}

struct run worker_answer(struct worker *worker, struct test *test) {
    assert(test->cases > 0);
    if (test->expected.bytes && !test->answer_path)
        return NO_RUN;
    if (worker->problem->answer)
        return ask_built_in_oracle(worker, test);
    if (worker->problem->oracle)
        return ask_oracle(worker, test);
    test->skip = test->answer_path ? SKIP_NONE : SKIP_NO_ORACLE;
    return NO_RUN;
}
