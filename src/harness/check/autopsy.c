#include "harness/check/autopsy.h"

#include "base/clock.h"
#include "harness/shrink.h"
#include "harness/workers.h"

#include <signal.h>

enum { REPEATS = 3 };
static const double shrink_seconds = 8;

struct inquest {
    struct stand stand;
    struct examiner examiner;
    struct autopsy *autopsy;
    struct run_limits limits;
    struct exam candidate;
    struct trial latest; // the last failure of a candidate
};

static struct trial run_on(struct inquest *inquest, enum build build, struct run_limits limits,
                           const struct exam *exam) {
    return run_trial(&inquest->stand, build, limits, exam->input, exam->expected);
}

static bool fails_alike(void *context, const struct input *candidate) {
    struct inquest *inquest = context;
    const struct trial *original = &inquest->autopsy->trial;
    if (!exam_of(&inquest->examiner, &inquest->candidate, candidate))
        return false;
    struct trial trial = run_on(inquest, original->build, inquest->limits, &inquest->candidate);
    if (trial.verdict != original->verdict) {
        trial_free(&trial);
        return false;
    }
    trial_free(&inquest->latest);
    inquest->latest = trial;
    return true;
}

static void keep_latest(void *context) {
    struct inquest *inquest = context;
    trial_free(&inquest->autopsy->trial);
    inquest->autopsy->trial = inquest->latest;
    inquest->latest = (struct trial){.verdict = VERDICT_NONE};
}

// A time-out has been repeated already, by the search.
static void repeat(struct inquest *inquest) {
    struct autopsy *autopsy = inquest->autopsy;
    autopsy->runs = autopsy->failures = 1;
    for (unsigned i = 0; i < REPEATS && autopsy->verdict != VERDICT_TLE; i++) {
        struct trial trial = run_on(inquest, autopsy->trial.build, inquest->limits, &autopsy->exam);
        autopsy->runs += !interrupted();
        autopsy->failures += is_failure(trial.verdict);
        trial_free(&trial);
    }
}

// An input that only just passes a limit would not fail again, so a smaller one must pass it well.
static struct run_limits with_margin(struct run_limits limits, const struct trial *trial) {
    if (trial->verdict == VERDICT_TLE)
        limits.cpu_seconds *= 1.5;
    if (trial->verdict == VERDICT_MLE)
        limits.memory_bytes += limits.memory_bytes / 8;
    if (trial->report.end == RUN_SIGNALLED)
        limits.stack_bytes += limits.stack_bytes / 8;
    return limits;
}

static void name_cause(struct inquest *inquest) {
    struct autopsy *autopsy = inquest->autopsy;
    const struct program *program = inquest->stand.program;
    const struct trial *trial = &autopsy->trial;
    if (trial->build == BUILD_SANITIZED ||
        (trial->verdict != VERDICT_WA && trial->verdict != VERDICT_RE))
        return;
    if (program->commands[BUILD_SANITIZED].count > 0)
        autopsy->sanitized =
            run_on(inquest, BUILD_SANITIZED, limits_of(program, BUILD_SANITIZED), &autopsy->exam);
    if (autopsy->sanitized.verdict == VERDICT_RE) {
        autopsy->verdict = VERDICT_RE;
    } else if (trial->report.end == RUN_SIGNALLED && trial->report.code == SIGSEGV) {
        struct run_limits roomy = limits_of(program, BUILD_PLAIN);
        roomy.stack_bytes += (uint64_t)1 << 30;
        roomy.memory_bytes += (uint64_t)1 << 30;
        struct trial retry = run_on(inquest, BUILD_PLAIN, roomy, &autopsy->exam);
        autopsy->stack_overflow = retry.report.end == RUN_EXITED;
        trial_free(&retry);
    }
}

struct autopsy examine_failure(const struct search_plan *plan, struct search_result *result) {
    struct autopsy autopsy = {.verdict = result->trial.verdict,
                              .trial = result->trial,
                              .sanitized = {.verdict = VERDICT_NONE}};
    result->trial = (struct trial){.verdict = VERDICT_NONE};
    struct inquest inquest = {.stand = {.program = plan->program},
                              .examiner = examiner_new(plan->game),
                              .autopsy = &autopsy,
                              .limits = limits_of(plan->program, autopsy.trial.build)};
    struct input cases = {0};
    input_copy(&cases, &result->failing);
    exam_of(&inquest.examiner, &autopsy.exam, &cases);
    show_status("Found a failure; shrinking it. Ctrl-C keeps the best so far.");
    repeat(&inquest);
    if (autopsy.failures == autopsy.runs) {
        inquest.limits = with_margin(inquest.limits, &autopsy.trial);
        autopsy.fully_shrunk =
            shrink(&(struct shrinker){plan->game, plan->request.set, fails_alike, keep_latest,
                                      &inquest, shrink_seconds, request_is_narrow(&plan->request)},
                   &cases);
        exam_of(&inquest.examiner, &autopsy.exam, &cases);
    }
    name_cause(&inquest);
    show_status("");
    input_free(&cases);
    exam_free(&inquest.candidate);
    trial_free(&inquest.latest);
    examiner_free(&inquest.examiner);
    stand_close(&inquest.stand);
    return autopsy;
}

void autopsy_free(struct autopsy *autopsy) {
    exam_free(&autopsy->exam);
    trial_free(&autopsy->trial);
    trial_free(&autopsy->sanitized);
}
