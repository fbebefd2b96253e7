#include "engine/stack.h"

#include "base/memory.h"

#include <signal.h>

static bool is_segfault(struct run_report report) {
    return report.end == RUN_SIGNALLED && report.code == SIGSEGV;
}

struct run run_under(struct evaluator *evaluator, const struct test *test, enum build build,
                     struct run_limits limits) {
    struct observation seen =
        evaluate(evaluator, test,
                 (struct effort){build == BUILD_PLAIN, build == BUILD_SANITIZED,
                                 .solution_only = true, .limits = &limits});
    const struct run run = run_take(build == BUILD_PLAIN ? &seen.plain : &seen.sanitized);
    observation_free(&seen);
    return run;
}

static struct run_report ending_under(struct evaluator *evaluator, struct run_limits limits,
                                      const struct test *test) {
    struct run run = run_under(evaluator, test, BUILD_PLAIN, limits);
    const struct run_report report = run.report;
    run_free(&run);
    return report;
}

// A crash that comes and goes could pass for one that a larger stack cures, but not time and again.
static bool follows_the_stack(struct evaluator *evaluator, struct run_limits roomy,
                              const struct test *test, size_t rounds) {

    const struct run_limits own = limits_of(evaluator->runners[ROLE_SOLUTION].program, BUILD_PLAIN);
    bool follows = true;
    for (size_t round = 0; round < rounds && follows; round++)
        follows = is_segfault(ending_under(evaluator, own, test)) &&
                  ending_under(evaluator, roomy, test).end == RUN_EXITED;
    return follows;
}

enum stack_fault stack_fault_of(struct evaluator *evaluator, const struct test *test,
                                const struct run *failed) {
    const uint64_t extra = (uint64_t)ROOMY_STACK_MB << 20;
    struct run_limits limits = limits_of(evaluator->runners[ROLE_SOLUTION].program, BUILD_PLAIN),
                      half = limits;
    half.stack_bytes = limits.memory_bytes / 2;
    const bool eats_memory = failed->report.end == RUN_OVER_MEMORY &&
                             limits.stack_bytes > half.stack_bytes &&
                             is_segfault(ending_under(evaluator, half, test));
    if (!eats_memory && !is_segfault(failed->report))
        return STACK_NOT_AT_FAULT;
    limits.stack_bytes += extra;
    limits.memory_bytes += extra;
    limits.cpu_seconds += 5; // for the page faults
    const struct run_report roomy = ending_under(evaluator, limits, test);
    if (roomy.end != RUN_EXITED && roomy.peak_bytes > failed->report.peak_bytes + extra / 2)
        return STACK_ENDLESS;
    if (eats_memory)
        return STACK_EATS_MEMORY;
    return roomy.end == RUN_EXITED &&
                   follows_the_stack(evaluator, limits, test, roomy.cpu_seconds < 0.25 ? 4 : 1)
               ? STACK_TOO_SMALL
               : STACK_NOT_AT_FAULT;
}

struct run trace_stack(struct evaluator *evaluator, const struct test *test) {
    const struct program *program = evaluator->runners[ROLE_SOLUTION].program;
    struct run_limits limits = limits_of(program, BUILD_SANITIZED);
    limits.stack_bytes = MIN(limits.stack_bytes, program->limits.stack_mb << 20);
    return run_under(evaluator, test, BUILD_SANITIZED, limits);
}

bool needs_large_stack(struct evaluator *evaluator, const struct test *test) {
    const struct program *program = evaluator->runners[ROLE_SOLUTION].program;
    if (program->limits.stack_mb <= USUAL_STACK_MB || program->language->sets_own_stack)
        return false;
    struct run_limits limits = limits_of(program, BUILD_PLAIN);
    limits.stack_bytes = (uint64_t)USUAL_STACK_MB << 20;
    const struct run_report report = ending_under(evaluator, limits, test);
    // A shell reports its child's signal as a status.
    return is_segfault(report) || (report.end == RUN_EXITED && report.code == 128 + SIGSEGV);
}
