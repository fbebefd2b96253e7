// All that the engine knows about a problem.
#pragma once

#include "base/choices.h"
#include "engine/shrinker.h"
#include "run/program.h"

// The first pass of a search goes through the stages before STAGE_LATER, in order.
enum stage {
    STAGE_TINY,
    STAGE_REGRESSIONS,
    STAGE_GENERATED,
    STAGE_LIMITS,
    STAGE_LATER,  // anything, until the time is up
    STAGE_GUIDED, // the choices are a fuzzer's
    STAGE_COUNT
};

struct step {
    enum stage stage;
    uint64_t number; // within the stage, from 0
};

struct pack;

// Each kind of problem starts a struct of its own with this one.
struct problem {
    const char *name; // for the files of findings and packs
    struct usual_limits limits;
    const char *left_out;                // a sentence on what its inputs never reach, or NULL
    uint64_t stage_lengths[STAGE_LATER]; // in inputs

    // Each thread has a workspace of its own.
    void *(*workspace_new)(const struct problem *problem);
    void (*workspace_free)(void *workspace);

    // Makes an answered test, which depends on the step and the choices alone. Returns the stage
    // that it counts for.
    enum stage (*make)(void *workspace, struct step step, struct choices *choices,
                       struct test *test);

    // Offers the shrinker inputs that are smaller than its best, until none helps.
    void (*shrink)(void *workspace, struct shrinker *shrinker);

    // What an output is worth. `answer` comes first, and is false if no oracle reaches the input.
    bool (*answer)(void *workspace, struct test *test);
    bool (*accepts)(void *workspace, const struct test *test, struct text output);

    // Why the statement does not allow this text, as a new string; or NULL.
    char *(*validate)(const struct problem *problem, struct text input);

    // False if the input is too large to show.
    bool (*show)(const struct problem *problem, FILE *out, const struct test *test, bool colour);

    // Adds the tests that a judge should have. Stops early on an interrupt.
    void (*plan_pack)(const struct problem *problem, uint64_t seed, struct pack *pack);

    void (*free)(struct problem *problem);
};
