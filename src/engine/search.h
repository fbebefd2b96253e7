// Looks for an input on which somebody's program fails.
#pragma once

#include "engine/worker.h"

struct search_plan {
    const struct problem *problem;
    const struct program *program;
    uint64_t seed;
    double seconds;
    size_t jobs;
};

struct search_result {
    uint64_t inputs, cases, skipped;
    uint64_t stage_cases[STAGE_COUNT];
    uint64_t sanitized_inputs, inconclusive_inputs;
    uint64_t first_pass_left; // inputs of the first pass that were not reached
    double seconds, slowest_seconds;
    uint64_t peak_bytes;
    bool needs_large_stack, spacing_differs;
    uint64_t slow_once; // inputs over the time limit in one run and not in the next
    struct seen passed; // the tiny inputs, which shrinking need not try again

    bool failed;
    struct test failing;
    struct run run; // on `failing`
};

// Which input is tried at which turn depends on the seed alone, never on the clock, and the failure
// reported is that of the earliest turn.
struct search_result search_for_failure(const struct search_plan *plan);

// The search under AFL++, for a C or C++ source.
struct search_result search_guided(const struct search_plan *plan);

void search_result_free(struct search_result *result);

// For both searches. The first frees the run; if that failed, it and the test move into the result.
void note_run(struct search_result *result, struct test *test, struct run *run);
void count_test(struct search_result *result, const struct test *test, enum stage stage);
