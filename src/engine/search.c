#include "engine/search.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/threads.h"
#include "engine/stack.h"
#include "run/slots.h"

#include <assert.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

// After the first pass. Starting a sanitized program takes ten times as long.
enum { SANITIZED_ONE_IN = 7 };
enum { MOST_IDLE_TURNS = 200 };

struct search {
    const struct search_plan *plan;
    double start;
    uint64_t end_turn;
    _Atomic uint64_t next_turn, inputs_done;
    _Atomic uint64_t failed_turn; // only ever falls
    atomic_bool needs_large_stack, exhausted;

    // Guards the rest. A turn is added to `result` only if no earlier one is known to fail, and a
    // failing turn is marked before the lock is released, so the earliest failure is the last to be
    // added.
    pthread_mutex_t lock;
    struct search_result result;
    uint64_t least_peak_bytes;
};

void note_run(struct search_result *result, struct test *test, enum stage stage, struct run *run) {
    if (is_failure(run->verdict)) {
        test_free(&result->failing);
        run_free(&result->run);
        result->failed = true;
        result->failing = test_take(test);
        result->failing_stage = stage;
        result->run = run_take(run);
    } else if (run->build == BUILD_SANITIZED) {
        result->sanitized_inputs += run->verdict == VERDICT_AC;
        result->inconclusive_inputs += run->verdict == VERDICT_NONE && !interrupted();
    } else if (run->verdict == VERDICT_AC) {
        result->slowest_seconds = MAX(result->slowest_seconds, run->report.cpu_seconds);
        result->peak_bytes = MAX(result->peak_bytes, run->report.peak_bytes);
        result->spacing_differs |=
            test->expected.bytes && strcmp(run->output.bytes, test->expected.bytes) != 0;
        result->slow_once += run->was_slow;
    }
    run_free(run);
}

static void widen(struct extent *most, struct extent extent) {
    *most = (struct extent){MAX(most->total, extent.total), MAX(most->longest, extent.longest),
                            MAX(most->magnitude, extent.magnitude)};
}

void count_test(struct search_result *result, const struct test *test, enum stage stage) {
    result->skipped += MAX(test->skipped, (size_t)(test->skip != SKIP_NONE));
    if (test->cases == 0)
        return;
    result->inputs++;
    result->stage_inputs[stage]++;
    result->cases += test->cases;
    result->stage_cases[stage] += test->cases;
    result->skips[test->skip] += test->skip != SKIP_NONE;
    if (test->skip != SKIP_REFUSED)
        widen(&result->most_run, test->extent);
    if (!test->expected.bytes)
        return;
    const uint64_t answer = fingerprint(test->expected.bytes, test->expected.size);
    result->first_answer = result->checked++ == 0 ? answer : result->first_answer;
    result->answers_differ |= answer != result->first_answer;
    widen(&result->most_checked, test->extent);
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

struct turn {
    uint64_t number; // among those that are not known tests
    enum stage stage;
    bool first_pass, is_repeat;
    struct test test;
    struct run plain, sanitized; // the first is another program's if that is at fault
};

static struct turn start_turn(struct search *search, struct worker *worker) {
    const struct search_plan *plan = search->plan;
    struct turn turn = {
        .stage = STAGE_KNOWN, .first_pass = true, .plain = NO_RUN, .sanitized = NO_RUN};
    if (worker->turn < plan->known.count) {
        turn.test = read_known_test(worker, &plan->known.items[worker->turn]);
        return turn;
    }
    turn.number = worker->turn - plan->known.count;
    const struct step step = step_at(plan->problem, turn.number);
    struct choices choices = choices_seeded(plan->seed, turn.number);
    turn.first_pass = step.stage < STAGE_LATER;
    turn.stage = plan->problem->make(worker->workspace, step, &choices, &turn.test, &turn.plain);
    if (turn.test.cases > 0 && !turn.test.expected.bytes) {
        const uint64_t print = test_hash(&turn.test);
        pthread_mutex_lock(&search->lock);
        turn.is_repeat = seen_has(&search->result.passed, print);
        pthread_mutex_unlock(&search->lock);
    }
    return turn;
}

// That shows as more resident memory than on other inputs. A large frame may not, but fails on any.
static bool may_recurse_deeply(struct search *search, const struct worker *worker,
                               uint64_t peak_bytes) {
    pthread_mutex_lock(&search->lock);
    const uint64_t least = search->least_peak_bytes;
    search->least_peak_bytes = MIN(least, peak_bytes);
    pthread_mutex_unlock(&search->lock);
    return worker->turn == 0 || least == UINT64_MAX ||
           peak_bytes > least + ((uint64_t)USUAL_STACK_MB << 20) / 2;
}

static void run_turn(struct search *search, struct worker *worker, struct turn *turn) {
    struct test *test = &turn->test;
    worker->starts_afresh = turn->stage == STAGE_LIMITS;
    turn->plain = worker_answer(worker, test);
    if (is_failure(turn->plain.verdict) || !worker_may_run(worker, test) ||
        worker_is_overtaken(worker))
        return;
    turn->plain = worker_judge(worker, BUILD_PLAIN, test);
    if (turn->plain.verdict != VERDICT_AC)
        return;
    // With no answer to compare, a sanitizer is all that can see an overflow.
    const bool telling = turn->first_pass || (turn->stage == STAGE_LIMITS && !test->expected.bytes);
    if (!worker_is_overtaken(worker) && has_build(search->plan->program, BUILD_SANITIZED) &&
        (telling || turn->number % SANITIZED_ONE_IN == 0))
        turn->sanitized = worker_judge(worker, BUILD_SANITIZED, test);
    if (turn->first_pass && !worker_is_overtaken(worker) && !search->needs_large_stack &&
        may_recurse_deeply(search, worker, turn->plain.report.peak_bytes) &&
        needs_large_stack(worker, test))
        search->needs_large_stack = true;
}

// Under the lock.
static void count_turn(struct search *search, const struct worker *worker, struct turn *turn) {
    struct search_result *result = &search->result;
    assert(!turn->first_pass || result->first_pass_left > 0);
    result->first_pass_left -= turn->first_pass;
    const bool failed = is_failure(turn->plain.verdict) || is_failure(turn->sanitized.verdict);
    // A game's inputs seldom repeat, and are too many to remember.
    if (!failed && turn->test.cases > 0 && (turn->stage == STAGE_TINY || !worker->problem->answer))
        turn->is_repeat =
            !seen_first(&result->passed, test_hash(&turn->test)) && turn->stage != STAGE_KNOWN;
    result->repeats += turn->is_repeat;
    result->blanks += turn->test.cases == 0 && turn->test.skipped == 0;
    if (failed)
        worker_mark_failed(worker);
    if (!turn->is_repeat)
        count_test(result, &turn->test, turn->stage);
    note_run(result, &turn->test, turn->stage, &turn->plain);
    note_run(result, &turn->test, turn->stage, &turn->sanitized);
    search->inputs_done = result->inputs;
    // More of the same would show nothing.
    if (result->inputs - result->stage_inputs[STAGE_KNOWN] <= 1 &&
        result->repeats + result->blanks >= MOST_IDLE_TURNS)
        search->exhausted = true;
}

static void take_turn(struct search *search, struct worker *worker, uint64_t number) {
    worker->turn = number;
    struct turn turn = start_turn(search, worker);
    if (turn.test.cases > 0 && !turn.is_repeat && !is_failure(turn.plain.verdict))
        run_turn(search, worker, &turn);
    pthread_mutex_lock(&search->lock);
    if ((turn.plain.verdict != VERDICT_NONE || !interrupted()) && !worker_is_overtaken(worker))
        count_turn(search, worker, &turn);
    pthread_mutex_unlock(&search->lock);
    run_free(&turn.plain);
    run_free(&turn.sanitized);
    test_free(&turn.test);
}

static bool is_searching(const struct search *search) {
    return search->end_turn > search->plan->known.count;
}

static bool time_is_up(const struct search *search) {
    struct reach *reach = search->plan->problem->reach;
    return interrupted() || search->exhausted ||
           (is_searching(search) && clock_seconds() - search->start > search->plan->seconds &&
            !(reach && reach_is_in_doubt(reach)));
}

static struct worker join_search(struct search *search) {
    struct worker worker = worker_open(search->plan->problem, search->plan->program);
    worker.failed_turn = &search->failed_turn;
    return worker;
}

static void work(void *context) {
    struct search *search = context;
    struct worker worker = join_search(search);
    for (uint64_t turn; !time_is_up(search) && (turn = search->next_turn++) < search->failed_turn &&
                        turn < search->end_turn;)
        take_turn(search, &worker, turn);
    worker_close(&worker);
}

// However slow the program, it passes no stage unseen: each that time left out gets one input.
static void visit_missed_stages(struct search *search) {
    struct worker worker = join_search(search);
    uint64_t first = search->plan->known.count;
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
    return (struct progress){
        search->inputs_done, "inputs",
        is_searching(search) ? (clock_seconds() - search->start) / search->plan->seconds : -1};
}

static void take_turns(struct search *search, uint64_t first, uint64_t end) {
    search->start = clock_seconds();
    search->next_turn = first;
    search->end_turn = end;
    // Where answers are worked out here, one more thread does that while the programs run.
    const bool needs_spare = search->plan->problem->answer;
    run_threads(&(struct job){work, progress, search}, search->plan->jobs + needs_spare);
}

struct search_result search_for_failure(const struct search_plan *plan) {
    const double start = clock_seconds();
    struct search search = {.plan = plan,
                            .failed_turn = UINT64_MAX,
                            .least_peak_bytes = UINT64_MAX,
                            .lock = PTHREAD_MUTEX_INITIALIZER,
                            .result.first_pass_left = plan->known.count};
    for (enum stage stage = 0; stage < STAGE_LATER && plan->seconds > 0; stage++)
        search.result.first_pass_left += plan->problem->stage_lengths[stage];
    slots_set(plan->jobs);
    if (plan->known.count > 0)
        take_turns(&search, 0, plan->known.count);
    if (plan->seconds > 0 && !search.result.failed) {
        take_turns(&search, plan->known.count, UINT64_MAX);
        visit_missed_stages(&search);
    }
    assert(search.result.failed == (search.failed_turn != UINT64_MAX) || interrupted());
    search.result.needs_large_stack = search.needs_large_stack;
    search.result.seconds = clock_seconds() - start;
    return search.result;
}
