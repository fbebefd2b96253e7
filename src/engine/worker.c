#include "engine/worker.h"

#include "run/places.h"

#include <assert.h>
#include <stdatomic.h>

struct worker worker_open(const struct problem *problem, const struct program *solution) {
    return (struct worker){.problem = problem,
                           .workspace = problem->workspace_new(problem),
                           .solution = {.program = solution}};
}

void worker_close(struct worker *worker) {
    worker->problem->workspace_free(worker->workspace);
    instance_close(&worker->solution);
}

bool worker_is_overtaken(const struct worker *worker) {
    return worker->failed_turn && *worker->failed_turn < worker->turn;
}

void worker_mark_failed(const struct worker *worker) {
    uint64_t earliest = worker->failed_turn ? *worker->failed_turn : 0;
    while (worker->turn < earliest &&
           !atomic_compare_exchange_weak(worker->failed_turn, &earliest, worker->turn))
        continue;
}

struct run worker_run(struct worker *worker, enum build build, struct run_limits limits,
                      const struct test *test) {
    assert(test->cases > 0);
    struct run run = run_program(&worker->solution, build, limits, test->input);
    if (run.verdict == VERDICT_AC && !worker->problem->accepts(worker->workspace, test, run.output))
        run.verdict = VERDICT_WA;
    return run;
}

struct run worker_judge(struct worker *worker, enum build build, const struct test *test) {
    const struct run_limits limits = limits_of(worker->solution.program, build);
    struct run run = worker_run(worker, build, limits, test);
    if (run.verdict != VERDICT_TLE)
        return run;
    run_free(&run);
    // Programs that run side by side slow each other down, so only a run alone shows a time-out.
    places_take_all();
    if (!worker_is_overtaken(worker))
        run = worker_run(worker, build, limits, test);
    run.was_slow = true;
    if (is_failure(run.verdict))
        worker_mark_failed(worker);
    places_give_all_back();
    return run;
}
