#include "engine/worker.h"

#include "base/clock.h"
#include "run/slots.h"

#include <assert.h>
#include <stdatomic.h>

struct worker worker_open(const struct problem *problem, const struct program *solution) {
    return (struct worker){.problem = problem,
                           .workspace = problem->workspace_new(problem),
                           .solution = {.program = solution},
                           .oracle = {.program = problem->oracle},
                           .checker = {.program = problem->judge.checker}};
}

void worker_close(struct worker *worker) {
    worker->problem->workspace_free(worker->workspace);
    runner_close(&worker->solution);
    runner_close(&worker->oracle);
    runner_close(&worker->checker);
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

bool worker_may_run(const struct worker *worker, const struct test *test) {
    if (test->cases == 0 || test->skip == SKIP_REFUSED)
        return false;
    // A generator may have printed by bad luck what the statement does not allow.
    if (test->skip == SKIP_ORACLE_FAILED)
        return worker->problem->finds_reach;
    return test->expected.bytes || (test->skip != SKIP_NONE && !worker->problem->answer);
}

static struct run run_and_compare(struct worker *worker, enum build build, struct run_limits limits,
                                  const struct test *test, bool may_fork) {
    struct run run = run_program(&worker->solution, build, limits,
                                 &(struct run_input){.input = test->input,
                                                     .may_fork = may_fork,
                                                     .may_fail_forked = worker->trusts_forks});
    if (run.verdict == VERDICT_AC && test->expected.bytes)
        judge_output(&worker->problem->judge, &worker->checker, test, &run);
    return run;
}

struct run worker_run(struct worker *worker, enum build build, struct run_limits limits,
                      struct test *test) {
    assert(test->cases > 0);
    struct run run =
        run_and_compare(worker, build, limits, test, !worker->starts_afresh && !test->input_path);
    if (run.verdict == VERDICT_WA && !worker->trusts_forks && (run.forked || test->answer_forked)) {
        const struct program *oracle = worker->oracle.program;
        const bool was_forked = run.forked;
        run_free(&run);
        run = worker_answer_afresh(worker, test);
        if (is_failure(run.verdict) || !worker_may_run(worker, test))
            return run;
        run = run_and_compare(worker, build, limits, test, false);
        if (run.verdict == VERDICT_AC && was_forked && test->expected.bytes &&
            !(oracle && oracle->forks->stopped))
            worker->solution.program->forks->stopped = true;
    }
    if (run.verdict != VERDICT_WA || test->answer_confirmed)
        return run;
    struct run doubt = worker_confirm_answer(worker, test);
    if (is_failure(doubt.verdict) || interrupted()) {
        run_free(&run);
        return doubt;
    }
    run.verdict = test->expected.bytes ? VERDICT_WA : VERDICT_AC;
    return run;
}

struct run worker_judge(struct worker *worker, enum build build, struct test *test) {
    const struct run_limits limits = limits_of(worker->solution.program, build);
    struct run run = worker_run(worker, build, limits, test);
    if (run.verdict != VERDICT_TLE || !blames(&run, ROLE_SOLUTION))
        return run;
    run_free(&run);
    // Programs that run side by side slow each other down, so only a run alone shows a time-out.
    slots_take_all();
    const bool usual = worker->starts_afresh;
    worker->starts_afresh = true;
    if (!worker_is_overtaken(worker))
        run = worker_run(worker, build, limits, test);
    worker->starts_afresh = usual;
    run.was_slow = true;
    if (is_failure(run.verdict))
        worker_mark_failed(worker);
    slots_give_all_back();
    return run;
}
