// Looks for an input on which somebody's program fails.
#pragma once

#include "harness/check/schedule.h"
#include "harness/run/trial.h"

enum { USUAL_STACK_MB = 8 };

struct search_plan {
    const struct game *game;
    const struct program *program;
    struct board_request request;
    uint64_t seed;
    double seconds;
    size_t jobs;
};

struct search_result {
    uint64_t inputs, boards, skipped;
    uint64_t stage_boards[STAGE_COUNT];
    uint64_t sanitized_inputs, inconclusive_inputs;
    uint64_t first_pass_left; // inputs of the first pass that were not reached
    double seconds, slowest_seconds;
    uint64_t peak_bytes;
    bool needs_large_stack, spacing_differs;
    uint64_t slow_once; // inputs over the time limit in one run and not in the next

    bool failed;
    struct input failing;
    struct trial trial;
};

// The plain search, on the schedule.
struct search_result search_for_failure(const struct search_plan *plan);

// The search under AFL++, for a C or C++ source.
struct search_result search_guided(const struct search_plan *plan);

void search_result_free(struct search_result *result);

// For both searches: adds what a run shows about the program. A failure moves into the result.
void note_trial(struct search_result *result, const struct exam *exam, struct trial *trial);
void count_exam(struct search_result *result, const struct exam *exam, enum stage stage);
