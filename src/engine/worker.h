// What one thread needs to make tests and to run a solution on them.
#pragma once

#include "engine/problem.h"
#include "run/run.h"

struct worker {
    const struct problem *problem;
    void *workspace;
    struct instance solution;

    // In a search: this worker's turn, and the earliest that any worker has seen fail.
    uint64_t turn;
    _Atomic uint64_t *failed_turn;
};

struct worker worker_open(const struct problem *problem, const struct program *solution);
void worker_close(struct worker *worker);

// Whether the test matters no more, since an earlier one has failed.
bool worker_is_overtaken(const struct worker *worker);
void worker_mark_failed(const struct worker *worker);

// One run on an answered test, and the verdict on it.
struct run worker_run(struct worker *worker, enum build build, struct run_limits limits,
                      const struct test *test);

// The same under the solution's own limits, with TLE said only of a second run.
struct run worker_judge(struct worker *worker, enum build build, const struct test *test);
