#include "engine/stack.h"

#include "base/memory.h"

#include <signal.h>

static bool is_segfault(struct run_report report) {
    return report.end == RUN_SIGNALLED && report.code == SIGSEGV;
}

static struct run_report ending_under(struct worker *worker, struct run_limits limits,
                                      const struct test *test) {
    struct run run = run_program(&worker->solution, BUILD_PLAIN, limits,
                                 &(struct run_input){.input = test->input});
    const struct run_report report = run.report;
    run_free(&run);
    return report;
}

// A crash that comes and goes could pass for one that a larger stack cures, but not time and again.
static bool follows_the_stack(struct worker *worker, struct run_limits roomy,
                              const struct test *test) {
    enum { ROUNDS = 4 };
    const struct run_limits own = limits_of(worker->solution.program, BUILD_PLAIN);
    bool follows = true;
    for (size_t round = 0; round < ROUNDS && follows; round++)
        follows = is_segfault(ending_under(worker, own, test)) &&
                  ending_under(worker, roomy, test).end == RUN_EXITED;
    return follows;
}

enum stack_fault stack_fault_of(struct worker *worker, const struct test *test,
                                const struct run *failed) {
    const uint64_t extra = (uint64_t)ROOMY_STACK_MB << 20;
    struct run_limits limits = limits_of(worker->solution.program, BUILD_PLAIN), half = limits;
    half.stack_bytes = limits.memory_bytes / 2;
    const bool eats_memory = failed->report.end == RUN_OVER_MEMORY &&
                             limits.stack_bytes > half.stack_bytes &&
                             is_segfault(ending_under(worker, half, test));
    if (!eats_memory && !is_segfault(failed->report))
        return STACK_NOT_AT_FAULT;
    limits.stack_bytes += extra;
    limits.memory_bytes += extra;
    limits.cpu_seconds += 5; // for the page faults
    const struct run_report roomy = ending_under(worker, limits, test);
    if (roomy.end != RUN_EXITED && roomy.peak_bytes > failed->report.peak_bytes + extra / 2)
        return STACK_ENDLESS;
    if (eats_memory)
        return STACK_EATS_MEMORY;
    return roomy.end == RUN_EXITED && follows_the_stack(worker, limits, test) ? STACK_TOO_SMALL
                                                                              : STACK_NOT_AT_FAULT;
}

struct run trace_stack(struct worker *worker, const struct test *test) {
    const struct program *program = worker->solution.program;
    struct run_limits limits = limits_of(program, BUILD_SANITIZED);
    limits.stack_bytes = MIN(limits.stack_bytes, program->limits.stack_mb << 20);
    return run_program(&worker->solution, BUILD_SANITIZED, limits,
                       &(struct run_input){.input = test->input});
}

bool needs_large_stack(struct worker *worker, const struct test *test) {
    const struct program *program = worker->solution.program;
    if (program->limits.stack_mb <= USUAL_STACK_MB || program->language == LANGUAGE_JAVA)
        return false;
    struct run_limits limits = limits_of(program, BUILD_PLAIN);
    limits.stack_bytes = (uint64_t)USUAL_STACK_MB << 20;
    const struct run_report report = ending_under(worker, limits, test);
    // A shell reports its child's signal as a status.
    return is_segfault(report) || (report.end == RUN_EXITED && report.code == 128 + SIGSEGV);
}
