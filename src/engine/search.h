// Looks for an input on which somebody's program fails.
#pragma once

#include "engine/known.h"

struct search_plan {
    const struct problem *problem;
    const struct program *program;
    uint64_t seed;
    double seconds; // after the known tests; with 0 they are all that is run
    size_t jobs;
    struct known_tests known;
};

struct search_result {
    uint64_t inputs, cases, skipped;
    uint64_t stage_cases[STAGE_COUNT], stage_inputs[STAGE_COUNT];
    uint64_t checked, skips[SKIP_COUNT]; // of the inputs
    uint64_t repeats, blanks;            // not among the inputs: made before, or not made at all
    struct extent most_checked, most_run;
    uint64_t first_answer;
    bool answers_differ;
    uint64_t sanitized_inputs, inconclusive_inputs;
    uint64_t first_pass_left; // inputs of the first pass that were not reached
    double seconds, slowest_seconds;
    uint64_t peak_bytes;
    bool needs_large_stack, spacing_differs;
    uint64_t slow_once; // inputs over the time limit in one run and not in the next
    struct seen passed; // inputs that need not be tried again

    bool failed;
    struct test failing;
    enum stage failing_stage;
    struct run run; // on `failing`, of whichever program is at fault
};

// Which input is tried at which turn depends on the seed alone, never on the clock, and the failure
// reported is that of the earliest turn.
struct search_result search_for_failure(const struct search_plan *plan);

// With fewer, AFL++ has only run its seeds.
enum { FEWEST_GUIDED_INPUTS = 100 };

// The search under AFL++, for a C or C++ source. It too starts with the known tests.
struct search_result search_guided(const struct search_plan *plan);

void search_result_free(struct search_result *result);

// For both searches. The first frees the run; if that failed, it and the test move into the result.
void note_run(struct search_result *result, struct test *test, enum stage stage, struct run *run);
void count_test(struct search_result *result, const struct test *test, enum stage stage);
