#include "pack/trial.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/status.h"
#include "base/threads.h"
#include "engine/failure.h"
#include "run/prepare.h"
#include "run/slots.h"

#include <stdatomic.h>

// A failure counts once it has come so many more times.
enum { REPEATS = 3 };

void solutions_add(struct solutions *solutions, const struct program_request *request,
                   enum expectation expectation) {
    const struct program program = program_prepare(request);
    if (program.compile_error)
        die_quoting(STATUS_BAD_INPUT, program.compile_error, "%s does not compile:", program.name);
    solutions->items = reallocate(solutions->items, solutions->count + 1, sizeof *solutions->items);
    solutions->items[solutions->count++] =
        (struct solution){.program = program, .expectation = expectation};
}

void solutions_free(struct solutions *solutions) {
    for (size_t i = 0; i < solutions->count; i++) {
        program_free(&solutions->items[i].program);
        free(solutions->items[i].outcomes);
    }
    free(solutions->items);
}

struct trial {
    struct pack *pack;
    struct solution *solution;
    atomic_size_t next, done;
    atomic_bool fails_steadily; // after which a failure is not worth another run
};

static struct outcome run_once(struct worker *worker, struct pack_test *test, bool doubts_time) {
    const struct run_limits limits = limits_of(worker->solution.program, BUILD_PLAIN);
    struct run run = doubts_time ? worker_judge(worker, BUILD_PLAIN, &test->test)
                                 : worker_run(worker, BUILD_PLAIN, limits, &test->test);
    pack_stop_if_helper_failed(&run, test->about);
    const struct outcome outcome = {run.verdict, run.report.cpu_seconds,
                                    .lines_differ = run.verdict == VERDICT_AC &&
                                                    !same_lines(test->test.expected, run.output)};
    run_free(&run);
    return outcome;
}

static struct outcome try_test(struct trial *trial, struct worker *worker, struct pack_test *test) {
    const bool in_doubt = !trial->fails_steadily;
    struct outcome outcome = run_once(worker, test, in_doubt);
    if (!in_doubt || !is_failure(outcome.verdict))
        return outcome;
    // A time-out has had its second run.
    for (unsigned i = 0; i < REPEATS && outcome.verdict != VERDICT_TLE && !outcome.is_flaky; i++)
        outcome.is_flaky = run_once(worker, test, false).verdict == VERDICT_AC;
    if (!outcome.is_flaky)
        trial->fails_steadily = true;
    return outcome;
}

static void try_tests(void *context) {
    struct trial *trial = context;
    struct worker worker = worker_open(pack_problem(trial->pack), &trial->solution->program);
    worker.starts_afresh = true;
    for (size_t i; !interrupted() && (i = trial->next++) < trial->pack->count; trial->done++) {
        struct pack_test *test = &trial->pack->tests[i];
        if (test->id >= trial->solution->tried_ids)
            trial->solution->outcomes[test->id] = try_test(trial, &worker, test);
    }
    worker_close(&worker);
}

static struct progress progress(void *context) {
    const struct trial *trial = context;
    return (struct progress){trial->done, "tests",
                             (double)trial->done / (double)trial->pack->count};
}

static void try_new_tests(struct pack *pack, struct solution *solution, size_t jobs) {
    if (solution->tried_ids == pack->ids)
        return;
    solution->outcomes =
        reserve(solution->outcomes, &solution->capacity, pack->ids, sizeof *solution->outcomes);
    slots_set(jobs);
    run_threads(
        &(struct job){try_tests, progress, &(struct trial){.pack = pack, .solution = solution}},
        jobs);
    solution->tried_ids = pack->ids;
    pack_stop_if_interrupted();
}

// Says why the solution would pass, should it still.
static enum why_it_passes hunt(struct pack *pack, const struct search_plan *plan, size_t number) {
    struct search_result result = search_for_failure(plan);
    enum why_it_passes why = NOTHING_FOUND;
    if (result.failed) {
        struct failure failure = study_failure(plan, &result);
        char *about = text_format("against program %zu", number);
        pack_stop_if_helper_failed(&failure.run, about);
        why = failure.run.build == BUILD_SANITIZED ? ONLY_SANITIZED : FOUND_FLAKY;
        if (!pack_add(pack, test_take(&failure.test), PURPOSE_AGAINST, about) &&
            !is_flaky(&failure))
            why = FOUND_UNUSABLE;
        free(about);
        failure_free(&failure);
    }
    search_result_free(&result);
    pack_stop_if_interrupted();
    return why;
}

void try_solutions(struct pack *pack, struct solutions *solutions, struct search_plan plan) {
    plan.seconds /= (double)pack->subtask_count;
    for (size_t i = 0; i < solutions->count; i++) {
        struct solution *solution = &solutions->items[i];
        plan.program = &solution->program;
        try_new_tests(pack, solution, plan.jobs);
        for (size_t subtask = 0;
             subtask < pack->subtask_count && plan.seconds > 0 &&
             solution->expectation == MUST_FAIL && !meets_expectation(pack, solution);
             subtask++) {
            pack->filling = subtask;
            plan.problem = pack_problem(pack);
            const enum why_it_passes why = hunt(pack, &plan, i + 1);
            solution->why_it_passes = MAX(solution->why_it_passes, why);
            try_new_tests(pack, solution, plan.jobs);
        }
    }
    for (size_t i = 0; i < solutions->count; i++)
        try_new_tests(pack, &solutions->items[i], plan.jobs);
}

static bool passes_subtask(const struct pack *pack, const struct solution *solution,
                           size_t subtask) {
    for (size_t i = pack->first_counted; i < pack->count; i++)
        if (pack->tests[i].subtask == subtask &&
            outcome_on(solution, &pack->tests[i]).verdict != VERDICT_AC)
            return false;
    return true;
}

struct record record_of(const struct pack *pack, const struct solution *solution) {
    struct record record = {0};
    const size_t first = solution->expectation == MUST_FAIL ? pack->first_counted : 0;
    for (size_t i = pack->count; i-- > first;) {
        const struct pack_test *test = &pack->tests[i];
        const struct outcome outcome = outcome_on(solution, test);
        record.slowest_seconds = MAX(record.slowest_seconds, outcome.seconds);
        record.lines_differ |= outcome.lines_differ;
        if (outcome.is_flaky) {
            record.flaky++;
            record.first_flaky = test;
        } else if (outcome.verdict == VERDICT_AC) {
            record.passed++;
        } else {
            const bool unfinished =
                outcome.verdict == VERDICT_TLE || outcome.verdict == VERDICT_MLE;
            record.timed_out |= outcome.verdict == VERDICT_TLE;
            record.failed++;
            record.unfinished += unfinished;
            record.first_failed = test;
            record.first_wrong = unfinished ? record.first_wrong : test;
        }
    }
    for (size_t subtask = 0; subtask < pack->subtask_count; subtask++)
        record.score += passes_subtask(pack, solution, subtask) ? pack->subtasks[subtask].score : 0;
    return record;
}

bool meets_expectation(const struct pack *pack, const struct solution *solution) {
    const struct record record = record_of(pack, solution);
    if (solution->expectation == MUST_FAIL)
        return record.failed > 0;
    return record.passed > 0 && !record.first_wrong && !record.first_flaky;
}
