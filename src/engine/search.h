// Looks for an input on which somebody's program fails.
#pragma once

#include "engine/failure.h"
#include "engine/known.h"

struct search_plan {
    const struct problem *problem;
    const struct program *program;
    uint64_t seed;
    double seconds; // after the known tests; with 0 they are all that is run
    size_t jobs;
    struct known_tests known;
    unsigned left_out; // a bit for each enum source
};

// How long a search may go on past its time, for the inputs without which there is no AC.
#define EXTRA_SECONDS 8.0

// The input on which the solution took longest, and passed.
struct slowest {
    struct text input; // has no bytes if there was none
    size_t size;
    enum stage stage;
    const struct attack *attack;
    const char *path; // of a known test, or NULL
};

struct search_result {
    struct slowest slowest;
    struct tally tally;
    struct failure failure; // the most telling, and of those the earliest
    uint64_t failure_turn;
    struct passes *passes;
    double seconds;
    bool needs_large_stack;
    char *first_rejection; // the validator's words, or NULL
};

struct search_result search_result_new(const struct search_plan *plan);
void search_result_free(struct search_result *result);

// Counts a test, and takes it over with its observation if that is the most telling so far.
void note_test(struct search_result *result, struct test *test, enum stage stage, uint64_t turn,
               struct observation *seen);

// Adds to the result, which may hold a failure already. Which input is tried at which turn depends
// on the seed alone, but for the climb of a solution that cannot be traced.
void search_for_failure(const struct search_plan *plan, struct search_result *result);

// Why a search that holds no failure is not AC.
enum gap gap_in(const struct search_plan *plan, const struct search_result *result);
