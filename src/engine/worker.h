// What one thread needs to make tests, to answer them and to run a solution on them.
#pragma once

#include "engine/problem.h"

struct worker {
    const struct problem *problem;
    void *workspace;
    struct runner solution, oracle, checker;
    double patience;    // if not 0, the oracle gets this many seconds, whatever its reach
    bool trusts_forks;  // a failure of a fork counts, since the caller will confirm it
    bool starts_afresh; // neither the solution nor the oracle is forked

    // In a search: this worker's turn, and the earliest that any worker has seen fail.
    uint64_t turn;
    _Atomic uint64_t *failed_turn;
};

// The solution may be NULL.
struct worker worker_open(const struct problem *problem, const struct program *solution);
void worker_close(struct worker *worker);

// Whether the test matters no more, since an earlier one has failed.
bool worker_is_overtaken(const struct worker *worker);
void worker_mark_failed(const struct worker *worker);

// Gives the test its answer, or the reason why it has none. If its answer is known, the oracle is
// held to that. Returns the run of an oracle or a checker that is at fault, or else no run.
struct run worker_answer(struct worker *worker, struct test *test);

// Asks a fresh process of the oracle, if a fork gave the answer. Returns what worker_answer does.
struct run worker_answer_afresh(struct worker *worker, struct test *test);

// Before WA is said: returns a run that discredits the test's answer, or else no run. Where the
// oracle may fail, the test loses its answer instead.
struct run worker_confirm_answer(struct worker *worker, struct test *test);

// The oracle under the sanitizers, with all of its time.
struct run worker_sanitize_oracle(struct worker *worker, const struct test *test);

// Whether a solution must cope with this input, as far as anybody knows.
bool worker_may_run(const struct worker *worker, const struct test *test);

// One run of the solution, and the verdict on it; or the run of another program that is at fault.
// On a test with no answer, any output passes. A failure is that of fresh processes, unless it
// trusts forks.
struct run worker_run(struct worker *worker, enum build build, struct run_limits limits,
                      struct test *test);

// The same under the solution's own limits, with TLE said only of a second run.
struct run worker_judge(struct worker *worker, enum build build, struct test *test);
