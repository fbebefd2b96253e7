#include "engine/failure.h"

#include "base/clock.h"
#include "base/threads.h"
#include "engine/tokens.h"

#include <assert.h>
#include <ctype.h>
#include <math.h>
#include <stdlib.h>

enum { REPEATS = 3, MOST_ERROR_MB = 256 };
static const double shrink_seconds = 8;

struct study {
    struct worker worker;
    struct failure *failure;
    double deadline;
    bool best_is_answered, latest_is_answered;
    bool wants_crash;  // else any failure will do: a small one beats a large one of any kind
    struct run latest; // the last failure of a candidate
};

static void mark_wrong_line(struct test *test, const struct run *run) {
    test->wrong_line = 0;
    if (!test->expected.bytes || run->output.size == 0)
        return;
    const struct difference difference =
        first_difference(test->expected, run->output, (struct leniency){0});
    test->wrong_line = difference.found ? difference.expected.line : 0;
}

static bool is_unconfirmed(const struct problem *problem, const struct test *test) {
    return !test->expected.bytes && !test->input_path && problem->reach &&
           reach_has_refusals(problem->reach);
}

// The solution fails on it, so the oracle's word on this one input is worth a wait.
static void seek_confirmation(struct worker *worker, struct test *test, double seconds) {
    if (!is_unconfirmed(worker->problem, test) || interrupted())
        return;
    worker->patience = seconds < worker->oracle.program->limits.seconds
                           ? seconds
                           : worker->oracle.program->limits.seconds;
    test->oracle_may_fail = true;
    test->skip = SKIP_NONE;
    struct run fault = worker_answer(worker, test);
    run_free(&fault);
    worker->patience = 0;
}

// An input that only just passes a limit would not fail again, so a smaller one must pass it well.
static struct run_limits with_margin(struct run_limits limits) {
    limits.cpu_seconds *= 1.5;
    limits.memory_bytes += limits.memory_bytes / 8;
    limits.stack_bytes += limits.stack_bytes / 8;
    return limits;
}

static struct run run_oracle_on(struct study *study, struct test *candidate) {
    if (study->failure->run.build == BUILD_SANITIZED)
        return worker_sanitize_oracle(&study->worker, candidate);
    candidate->oracle_may_fail = false;
    return worker_answer(&study->worker, candidate);
}

static struct run run_solution_on(struct study *study, struct test *candidate) {
    struct worker *worker = &study->worker;
    candidate->oracle_may_fail = true;
    struct run fault = worker_answer(worker, candidate);
    if (is_failure(fault.verdict) || !worker_may_run(worker, candidate))
        return fault;
    const enum build build = study->failure->run.build;
    const struct run_limits limits = limits_of(worker->solution.program, build);
    struct run run =
        worker_run(worker, build, build == BUILD_PLAIN ? with_margin(limits) : limits, candidate);
    if (is_failure(run.verdict))
        seek_confirmation(worker, candidate, 0.5);
    if (candidate->skip == SKIP_REFUSED ||
        (is_unconfirmed(worker->problem, candidate) && study->best_is_answered))
        run_free(&run);
    return run;
}

static bool fails(void *context, struct test *candidate) {
    struct study *study = context;
    const enum role culprit = study->failure->culprit;
    struct run run = (culprit == ROLE_ORACLE ? run_oracle_on : run_solution_on)(study, candidate);
    if (!blames(&run, culprit) || (study->wants_crash && run.verdict != VERDICT_RE)) {
        run_free(&run);
        return false;
    }
    study->latest_is_answered = candidate->expected.bytes != NULL;
    mark_wrong_line(candidate, &run);
    run_free(&study->latest);
    study->latest = run;
    return true;
}

static void keep_latest(void *context) {
    struct study *study = context;
    run_free(&study->failure->run);
    study->failure->run = run_take(&study->latest);
    study->best_is_answered = study->latest_is_answered;
}

// A time-out has been seen twice already, or with a margin.
static void repeat(struct study *study) {
    struct failure *failure = study->failure;
    failure->runs = failure->failures = 1;
    for (unsigned i = 0; i < REPEATS && failure->run.verdict != VERDICT_TLE; i++) {
        struct run run = worker_judge(&study->worker, failure->run.build, &failure->test);
        failure->runs += !interrupted();
        failure->failures += is_failure(run.verdict);
        run_free(&run);
    }
}

// By the cost of a start, not by the clock, so that a seed gives the same finding again.
static uint64_t fresh_tries_for(const struct program *program, enum build build) {
    if (program->language == LANGUAGE_JAVA)
        return 15;
    return program->language == LANGUAGE_PYTHON || build == BUILD_SANITIZED ? 60 : 200;
}

static void run_shrinker(struct study *study, struct seen passed, struct test *first) {
    struct failure *failure = study->failure;
    struct worker *worker = &study->worker;
    study->wants_crash =
        failure->run.verdict == VERDICT_RE &&
        (failure->run.build == BUILD_SANITIZED || failure->culprit != ROLE_SOLUTION);
    study->best_is_answered = failure->test.expected.bytes != NULL;
    mark_wrong_line(&failure->test, &failure->run);
    struct shrinker shrinker = {fails,
                                keep_latest,
                                study,
                                study->deadline,
                                fresh_tries_for(failure->run.program, failure->run.build),
                                .best = test_take(&failure->test),
                                .first = first,
                                .tried = passed};
    worker->starts_afresh = false;
    worker->trusts_forks = first != NULL;
    worker->problem->shrink(worker->workspace, &shrinker);
    worker->starts_afresh = true;
    worker->trusts_forks = false;
    failure->cut_short = shrinker.cut_short;
    failure->shrinking_note = shrinker.note;
    failure->shrink_runs += shrinker.runs;
    failure->test = shrinker_finish(&shrinker);
}

// Whether fresh processes fail on the input too. If so, their run becomes the failure's.
static bool fails_afresh(struct study *study, struct test *test) {
    struct failure *failure = study->failure;
    struct run run = worker_answer_afresh(&study->worker, test);
    if (!is_failure(run.verdict) && worker_may_run(&study->worker, test))
        run = worker_judge(&study->worker, failure->run.build, test);
    const bool failed = blames(&run, ROLE_SOLUTION);
    run_free(failed ? &failure->run : &run);
    failure->run = failed ? run : failure->run;
    return failed;
}

static void shrink(struct study *study, struct seen passed) {
    struct failure *failure = study->failure;
    const struct problem *problem = study->worker.problem;
    const bool lacks_answers =
        failure->run.verdict == VERDICT_WA && !problem->oracle && !problem->answer;
    if (failure->stage == STAGE_SAVED || lacks_answers) {
        failure->shrinking_note =
            lacks_answers ? "It was not shrunk: a smaller input would need --oracle for its answer."
                          : NULL;
        seen_free(&passed);
        return;
    }
    struct test first = {0};
    run_shrinker(study, passed, &first);
    // Forks may have led it astray. Then it starts again, and has each step confirmed.
    if ((failure->run.forked || failure->test.answer_forked) && failure->culprit == ROLE_SOLUTION &&
        first.input.bytes && !fails_afresh(study, &failure->test) && fails_afresh(study, &first)) {
        test_free(&failure->test);
        failure->test = test_take(&first);
        study->deadline = clock_seconds() + shrink_seconds;
        run_shrinker(study, (struct seen){0}, NULL);
    }
    test_free(&first);
}

// A sanitizer may see another bug than the one that the input was shrunk for. The report that is
// shown then gets the smallest input of its own.
static void follow_sanitizer(struct study *study) {
    struct failure *failure = study->failure;
    const enum verdict verdict = failure->run.verdict;
    if (failure->run.build != BUILD_PLAIN || (verdict != VERDICT_WA && verdict != VERDICT_RE) ||
        !has_build(study->worker.solution.program, BUILD_SANITIZED))
        return;
    struct run sanitized = worker_judge(&study->worker, BUILD_SANITIZED, &failure->test);
    if (sanitized.verdict == VERDICT_RE && blames(&sanitized, ROLE_SOLUTION)) {
        run_free(&failure->run);
        failure->run = run_take(&sanitized);
        if (!is_flaky(failure))
            shrink(study, (struct seen){0});
    }
    run_free(&sanitized);
}

// Whether the plain build fails on the final input too is not known until it has run there.
static void add_plain_run(struct study *study) {
    struct failure *failure = study->failure;
    if (failure->run.build == BUILD_PLAIN)
        return;
    struct run plain = worker_judge(&study->worker, BUILD_PLAIN, &failure->test);
    if (blames(&plain, ROLE_SOLUTION)) {
        failure->sanitized = run_take(&failure->run);
        failure->run = run_take(&plain);
    }
    run_free(&plain);
}

static void study_stack(struct study *study) {
    struct failure *failure = study->failure;
    struct worker *worker = &study->worker;
    if (reporting_run(failure) || failure->run.build != BUILD_PLAIN || is_flaky(failure))
        return;
    failure->stack = stack_fault_of(worker, &failure->test, &failure->run);
    if (failure->stack && has_build(worker->solution.program, BUILD_SANITIZED)) {
        run_free(&failure->sanitized);
        failure->sanitized = trace_stack(worker, &failure->test);
    }
    failure->needs_its_stack = failure->stack || (failure->run.verdict == VERDICT_WA &&
                                                  needs_large_stack(worker, &failure->test));
}

// An ordinary run keeps only the ends of a long standard error.
static void keep_all_errors(struct study *study) {
    struct failure *failure = study->failure;
    if (failure->run.report.error_bytes <= failure->run.errors.size)
        return;
    struct run_limits limits = limits_of(failure->run.program, failure->run.build);
    limits.error_bytes = (uint64_t)MOST_ERROR_MB << 20;
    struct run run = worker_run(&study->worker, failure->run.build, limits, &failure->test);
    const bool same = run.verdict == failure->run.verdict && blames(&run, ROLE_SOLUTION);
    run_free(same ? &failure->run : &run);
    failure->run = same ? run : failure->run;
}

const struct run *reporting_run(const struct failure *failure) {
    if (failure->sanitized.verdict == VERDICT_RE && !failure->sanitized.forked)
        return &failure->sanitized;
    const struct run *run = &failure->run;
    return run->build == BUILD_SANITIZED && run->verdict == VERDICT_RE && !run->forked ? run : NULL;
}

static void study_solution(struct study *study, struct seen *passed) {
    struct failure *failure = study->failure;
    repeat(study);
    study->deadline = clock_seconds() + shrink_seconds;
    if (!is_flaky(failure)) {
        const uint64_t original = test_hash(&failure->test);
        shrink(study, *passed);
        *passed = (struct seen){0};
        // It may have come upon another bug, which shows only now and then.
        if (test_hash(&failure->test) != original)
            repeat(study);
    }
    follow_sanitizer(study);
    add_plain_run(study);
    study_stack(study);
    keep_all_errors(study);
    seek_confirmation(&study->worker, &failure->test, INFINITY);
    failure->unconfirmed = is_unconfirmed(study->worker.problem, &failure->test);
}

// A crash of the oracle has to be mended too, so it gets a small input and a sanitizer's report.
static void study_oracle(struct study *study) {
    struct failure *failure = study->failure;
    study->deadline = clock_seconds() + shrink_seconds / 4;
    if (!failure->known_path)
        shrink(study, (struct seen){0});
    if (failure->run.build == BUILD_PLAIN && has_build(failure->run.program, BUILD_SANITIZED))
        failure->sanitized = worker_sanitize_oracle(&study->worker, &failure->test);
}

struct failure study_failure(const struct search_plan *plan, struct search_result *result) {
    assert(result->failed && is_failure(result->run.verdict));
    const double start = clock_seconds();
    struct failure failure = {.culprit = result->run.program->role,
                              .stage = result->failing_stage,
                              .known_path = result->failing.input_path,
                              .sanitized = NO_RUN};
    failure.test = test_take(&result->failing);
    failure.run = run_take(&result->run);
    if (plan->problem->keeps_unshrunk && !failure.known_path && failure.stage != STAGE_SAVED)
        failure.unshrunk = text_copy(failure.test.input.bytes, failure.test.input.size);
    struct study study = {.worker = worker_open(plan->problem, plan->program), .failure = &failure};
    study.worker.starts_afresh = true;
    show_status("Found a failure; shrinking it. Ctrl-C keeps the best so far.");
    if (failure.culprit == ROLE_SOLUTION)
        study_solution(&study, &result->passed);
    else if (failure.culprit == ROLE_ORACLE && failure.run.verdict == VERDICT_RE)
        study_oracle(&study);
    if (failure.unshrunk.size == failure.test.input.size &&
        fingerprint(failure.unshrunk.bytes, failure.unshrunk.size) == test_hash(&failure.test)) {
        free(failure.unshrunk.bytes);
        failure.unshrunk = (struct text){0};
    }
    mark_wrong_line(&failure.test, &failure.run);
    failure.verdict = reporting_run(&failure) ? VERDICT_RE : failure.run.verdict;
    failure.shrink_seconds = clock_seconds() - start;
    show_status("");
    run_free(&study.latest);
    worker_close(&study.worker);
    return failure;
}

void failure_free(struct failure *failure) {
    test_free(&failure->test);
    run_free(&failure->run);
    run_free(&failure->sanitized);
    free(failure->unshrunk.bytes);
}

struct finding finding_of(const struct failure *failure) {
    const bool has_input = failure->culprit != ROLE_GENERATOR;
    return (struct finding){.input = has_input ? failure->test.input : (struct text){0},
                            .expected = failure->test.expected,
                            .got = failure->run.output,
                            .errors = (failure->run.errors.size == 0 && reporting_run(failure)
                                           ? reporting_run(failure)
                                           : &failure->run)
                                          ->errors,
                            .unshrunk = failure->unshrunk,
                            .arguments = has_input ? (struct text){0} : failure->test.input};
}

char *save_failure(const char *folder, const struct problem *problem,
                   const struct failure *failure) {
    char *label = text_format("%s-%s", problem->name,
                              failure->unconfirmed                ? UNCONFIRMED_LABEL
                              : failure->culprit == ROLE_SOLUTION ? verdict_name(failure->verdict)
                                                                  : role_name(failure->culprit));
    for (char *letter = label; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    struct finding finding = finding_of(failure);
    if (problem->origin && failure->culprit == ROLE_SOLUTION)
        finding.origin = problem->origin(problem, &failure->test);
    char *stem = save_finding(folder, label, &finding);
    free(finding.origin.bytes);
    free(label);
    return stem;
}
