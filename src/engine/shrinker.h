// The loop that makes a failing input small. A problem offers the candidates, and whoever found
// the failure says whether one fails.
#pragma once

#include "base/seen.h"
#include "engine/test.h"

struct shrinker {
    bool (*fails)(void *context, struct test *candidate);
    // The candidate that failed last is now the best. May be NULL.
    void (*kept)(void *context);
    void *context;
    double deadline;
    // How many inputs drawn afresh, with their edits, are worth trying when none helps.
    uint64_t fresh_tries;

    struct test best;   // always fails
    struct test *first; // where the first best goes once there is a better one; or NULL
    struct test latest; // the last candidate that failed, until it is kept
    struct seen tried;  // may start with inputs that are known to pass
    uint64_t runs;
    bool cut_short;   // by the deadline or an interrupt
    const char *note; // for the user, from the problem
};

// Whether the time is up. Once it is, no candidate fails.
bool shrinker_must_stop(struct shrinker *shrinker);

// Takes the candidate over, and says whether it fails. One that was tried before does not: if it
// failed then, it has led where it could.
bool shrinker_try(struct shrinker *shrinker, struct test candidate);

// Makes the candidate that failed last the best.
void shrinker_keep(struct shrinker *shrinker);

// Frees all else, and gives the best.
struct test shrinker_finish(struct shrinker *shrinker);
