#include "engine/search.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/threads.h"
#include "engine/stack.h"
#include "run/places.h"

#include <assert.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

// After the first pass. Starting a sanitized program takes ten times as long.
enum { SANITIZED_ONE_IN = 7 };

struct search {
    const struct search_plan *plan;
    double start;
    _Atomic uint64_t next_turn, inputs_done;
    _Atomic uint64_t failed_turn; // only ever falls
    atomic_bool needs_large_stack;

    // Guards `result`. A turn is added to it only if no earlier one is known to fail, and a failing
    // turn is marked before the lock is released, so the earliest failure is the last to be added.
    pthread_mutex_t lock;
    struct search_result result;
};

void note_run(struct search_result *result, struct test *test, struct run *run) {
    if (is_failure(run->verdict)) {
        test_free(&result->failing);
        run_free(&result->run);
        result->failed = true;
        result->failing = test_take(test);
        result->run = run_take(run);
    } else if (run->build == BUILD_SANITIZED) {
        result->sanitized_inputs += run->verdict == VERDICT_AC;
        result->inconclusive_inputs += run->verdict == VERDICT_NONE && !interrupted();
    } else if (run->verdict == VERDICT_AC) {
        result->slowest_seconds = MAX(result->slowest_seconds, run->report.cpu_seconds);
        result->peak_bytes = MAX(result->peak_bytes, run->report.peak_bytes);
        result->spacing_differs |= strcmp(run->output.bytes, test->expected.bytes) != 0;
        result->slow_once += run->was_slow;
    }
    run_free(run);
}

void count_test(struct search_result *result, const struct test *test, enum stage stage) {
    result->inputs += test->cases > 0;
    result->cases += test->cases;
    result->stage_cases[stage] += test->cases;
    result->skipped += test->skipped;
}

void search_result_free(struct search_result *result) {
    test_free(&result->failing);
    run_free(&result->run);
    seen_free(&result->passed);
}

static struct step step_at(const struct problem *problem, uint64_t turn) {
    struct step step = {.number = turn};
    while (step.stage < STAGE_LATER && step.number >= problem->stage_lengths[step.stage])
        step.number -= problem->stage_lengths[step.stage++];
    return step;
}

static void take_turn(struct search *search, struct worker *worker, uint64_t turn) {
    const struct search_plan *plan = search->plan;
    const struct step step = step_at(plan->problem, turn);
    const bool first_pass = step.stage < STAGE_LATER;
    struct choices choices = choices_seeded(plan->seed, turn);
    struct test test = {0};
    worker->turn = turn;
    const enum stage stage = plan->problem->make(worker->workspace, step, &choices, &test);

    struct run plain = {.verdict = VERDICT_NONE}, sanitized = {.verdict = VERDICT_NONE};
    if (test.cases > 0)
        plain = worker_judge(worker, BUILD_PLAIN, &test);
    const bool passed = plain.verdict == VERDICT_AC;
    if (passed && !worker_is_overtaken(worker) && has_build(plan->program, BUILD_SANITIZED) &&
        (first_pass || turn % SANITIZED_ONE_IN == 0))
        sanitized = worker_judge(worker, BUILD_SANITIZED, &test);
    // Deep recursion shows as resident memory. A large frame may not, but fails on any input.
    if (passed && first_pass && !worker_is_overtaken(worker) && !search->needs_large_stack &&
        (turn == 0 || plain.report.peak_bytes > (uint64_t)USUAL_STACK_MB << 20) &&
        needs_large_stack(worker, &test))
        search->needs_large_stack = true;

    pthread_mutex_lock(&search->lock);
    struct search_result *result = &search->result;
    if ((plain.verdict != VERDICT_NONE || test.cases == 0) && !worker_is_overtaken(worker)) {
        count_test(result, &test, stage);
        assert(!first_pass || result->first_pass_left > 0);
        result->first_pass_left -= first_pass;
        if (is_failure(plain.verdict) || is_failure(sanitized.verdict))
            worker_mark_failed(worker);
        else if (stage == STAGE_TINY)
            seen_first(&result->passed, test_print(&test));
        note_run(result, &test, &plain);
        note_run(result, &test, &sanitized);
        search->inputs_done++;
    }
    pthread_mutex_unlock(&search->lock);
    run_free(&plain);
    run_free(&sanitized);
    test_free(&test);
}

static bool time_is_up(const struct search *search) {
    return interrupted() || clock_seconds() - search->start > search->plan->seconds;
}

static struct worker join_search(struct search *search) {
    struct worker worker = worker_open(search->plan->problem, search->plan->program);
    worker.failed_turn = &search->failed_turn;
    return worker;
}

static void work(void *context) {
    struct search *search = context;
    struct worker worker = join_search(search);
    for (uint64_t turn; !time_is_up(search) && (turn = search->next_turn++) < search->failed_turn;)
        take_turn(search, &worker, turn);
    worker_close(&worker);
}

// However slow the program, it passes no stage unseen: each that time left out gets one input.
static void visit_missed_stages(struct search *search) {
    struct worker worker = join_search(search);
    uint64_t first = 0;
    for (enum stage stage = 0; stage < STAGE_LATER; stage++) {
        const uint64_t end = first + search->plan->problem->stage_lengths[stage];
        if (first < end && search->next_turn <= first && !search->result.failed && !interrupted())
            take_turn(search, &worker, stage == STAGE_LIMITS ? first : end - 1);
        first = end;
    }
    worker_close(&worker);
}

static struct progress progress(void *context) {
    const struct search *search = context;
    return (struct progress){search->inputs_done, "inputs",
                             (clock_seconds() - search->start) / search->plan->seconds};
}

struct search_result search_for_failure(const struct search_plan *plan) {
    struct search search = {.plan = plan,
                            .start = clock_seconds(),
                            .failed_turn = UINT64_MAX,
                            .lock = PTHREAD_MUTEX_INITIALIZER};
    for (enum stage stage = 0; stage < STAGE_LATER; stage++)
        search.result.first_pass_left += plan->problem->stage_lengths[stage];
    places_set(plan->jobs);
    // One thread more than there are places makes the next input while the programs run.
    run_threads(&(struct job){work, progress, &search}, plan->jobs + 1);
    visit_missed_stages(&search);
    assert(search.result.failed == (search.failed_turn != UINT64_MAX));
    search.result.needs_large_stack = search.needs_large_stack;
    search.result.seconds = clock_seconds() - search.start;
    return search.result;
}
