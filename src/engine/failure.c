#include "engine/failure.h"

#include "base/clock.h"
#include "base/threads.h"
#include "engine/finding.h"

#include <ctype.h>
#include <signal.h>
#include <stdlib.h>

enum { REPEATS = 3 };
static const double shrink_seconds = 8;

struct study {
    struct worker worker;
    struct failure *failure;
    struct run_limits limits;
    struct run latest; // the last failure of a candidate
};

static bool fails_alike(void *context, struct test *candidate) {
    struct study *study = context;
    const struct run *original = &study->failure->run;
    if (!study->worker.problem->answer(study->worker.workspace, candidate))
        return false;
    struct run run = worker_run(&study->worker, original->build, study->limits, candidate);
    if (run.verdict != original->verdict) {
        run_free(&run);
        return false;
    }
    run_free(&study->latest);
    study->latest = run;
    return true;
}

static void keep_latest(void *context) {
    struct study *study = context;
    run_free(&study->failure->run);
    study->failure->run = run_take(&study->latest);
}

// A time-out has been repeated already, by the search.
static void repeat(struct study *study) {
    struct failure *failure = study->failure;
    failure->runs = failure->failures = 1;
    for (unsigned i = 0; i < REPEATS && failure->verdict != VERDICT_TLE; i++) {
        struct run run =
            worker_run(&study->worker, failure->run.build, study->limits, &failure->test);
        failure->runs += !interrupted();
        failure->failures += is_failure(run.verdict);
        run_free(&run);
    }
}

// An input that only just passes a limit would not fail again, so a smaller one must pass it well.
static struct run_limits with_margin(struct run_limits limits, const struct run *run) {
    if (run->verdict == VERDICT_TLE)
        limits.cpu_seconds *= 1.5;
    if (run->verdict == VERDICT_MLE)
        limits.memory_bytes += limits.memory_bytes / 8;
    if (run->report.end == RUN_SIGNALLED)
        limits.stack_bytes += limits.stack_bytes / 8;
    return limits;
}

static void shrink(struct study *study) {
    struct failure *failure = study->failure;
    study->limits = with_margin(study->limits, &failure->run);
    struct shrinker shrinker = {fails_alike, keep_latest, study, clock_seconds() + shrink_seconds,
                                .best = test_take(&failure->test)};
    study->worker.problem->shrink(study->worker.workspace, &shrinker);
    failure->fully_shrunk = !shrinker.cut_short;
    failure->test = shrinker_finish(&shrinker);
}

static void name_cause(struct study *study) {
    struct failure *failure = study->failure;
    const struct program *program = study->worker.solution.program;
    const struct run *run = &failure->run;
    if (run->build == BUILD_SANITIZED || (run->verdict != VERDICT_WA && run->verdict != VERDICT_RE))
        return;
    if (has_build(program, BUILD_SANITIZED))
        failure->sanitized = worker_judge(&study->worker, BUILD_SANITIZED, &failure->test);
    if (failure->sanitized.verdict == VERDICT_RE) {
        failure->verdict = VERDICT_RE;
    } else if (run->report.end == RUN_SIGNALLED && run->report.code == SIGSEGV) {
        struct run_limits roomy = limits_of(program, BUILD_PLAIN);
        roomy.stack_bytes += (uint64_t)1 << 30;
        roomy.memory_bytes += (uint64_t)1 << 30;
        struct run retry = worker_run(&study->worker, BUILD_PLAIN, roomy, &failure->test);
        failure->stack_overflow = retry.report.end == RUN_EXITED;
        run_free(&retry);
    }
}

struct failure study_failure(const struct search_plan *plan, struct search_result *result) {
    struct failure failure = {.verdict = result->run.verdict,
                              .test = test_take(&result->failing),
                              .sanitized = {.verdict = VERDICT_NONE}};
    failure.run = run_take(&result->run);
    struct study study = {.worker = worker_open(plan->problem, plan->program),
                          .failure = &failure,
                          .limits = limits_of(plan->program, failure.run.build)};
    show_status("Found a failure; shrinking it. Ctrl-C keeps the best so far.");
    repeat(&study);
    if (failure.failures == failure.runs)
        shrink(&study);
    name_cause(&study);
    show_status("");
    run_free(&study.latest);
    worker_close(&study.worker);
    return failure;
}

void failure_free(struct failure *failure) {
    test_free(&failure->test);
    run_free(&failure->run);
    run_free(&failure->sanitized);
}

char *save_failure(const char *folder, const struct problem *problem,
                   const struct failure *failure) {
    char *label = text_format("%s-%s", problem->name, verdict_name(failure->verdict));
    for (char *letter = label; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    char *stem = save_finding(
        folder, label,
        &(struct finding){failure->test.input, failure->test.expected, failure->run.output});
    free(label);
    return stem;
}
