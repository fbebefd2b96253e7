// The loop that makes a failing input small. A problem offers the candidates, and whoever found
// the failure says whether one fails.
#pragma once

#include "engine/test.h"

#include <stdbool.h>

struct shrinker {
    bool (*fails)(void *context, struct test *candidate);
    // The candidate that failed last is now the best. May be NULL.
    void (*kept)(void *context);
    void *context;
    double deadline;

    struct test best;   // always fails
    struct test latest; // the last candidate that failed, until it is kept
    bool cut_short;     // by the deadline or an interrupt
};

// Whether the time is up. Once it is, no candidate fails.
bool shrinker_must_stop(struct shrinker *shrinker);

// Takes the candidate over, and says whether it fails.
bool shrinker_try(struct shrinker *shrinker, struct test candidate);

// Makes the candidate that failed last the best.
void shrinker_keep(struct shrinker *shrinker);

// Frees all else, and gives the best.
struct test shrinker_finish(struct shrinker *shrinker);
