// All that the engine knows about a problem.
#pragma once

#include "base/choices.h"
#include "engine/judge.h"
#include "engine/reach.h"
#include "engine/shrinker.h"

// The first pass of a search goes through the stages before STAGE_LATER, in order.
enum stage {
    STAGE_TINY,
    STAGE_REGRESSIONS,
    STAGE_GENERATED,
    STAGE_LIMITS,
    STAGE_LATER,   // anything, until the time is up
    STAGE_LEANING, // what a later input counts for if its draws were biased
    STAGE_GUIDED,  // the choices are a fuzzer's
    STAGE_SAVED,   // findings of earlier runs
    STAGE_KNOWN,   // the user's own tests
    STAGE_ALONE,   // the one input of `gen`, whose seed is the step's number
    STAGE_COUNT
};

struct step {
    enum stage stage;
    uint64_t number; // within the stage, from 0
};

struct pack;

// Each kind of problem starts a struct of its own with this one.
struct problem {
    char *name; // for the files of findings and packs
    struct usual_limits limits;
    _Atomic(const char *) left_out;      // a sentence on what its inputs never reach, or NULL
    uint64_t stage_lengths[STAGE_LATER]; // in inputs
    bool keeps_unshrunk; // since shrinking may lead to an input that it would seldom make
    bool finds_reach;    // its inputs grow past what an oracle can bear

    // From the user, unless the problem has `answer`. Without an oracle there is no reach.
    struct judge judge;
    const struct program *oracle;
    const char *input_name; // of the fixed file that programs read, or NULL
    struct reach *reach;

    // Each thread has a workspace of its own.
    void *(*workspace_new)(const struct problem *problem);
    void (*workspace_free)(void *workspace);

    // Makes a test, which depends on the step and the choices alone, and may answer it. Returns the
    // stage that it counts for. If a program that makes it fails, `fault` becomes that run.
    enum stage (*make)(void *workspace, struct step step, struct choices *choices,
                       struct test *test, struct run *fault);

    // Makes a test of a file as people save it. One that is no input ends the program.
    void (*read)(void *workspace, const char *path, struct test *test);

    // Makes a test of the finding STEM.in. False if it is not one of this problem, under these
    // options.
    bool (*recall)(void *workspace, const char *stem, struct test *test);

    // What `recall` needs besides, to be saved as STEM.from; in new memory. May be NULL.
    struct text (*origin)(const struct problem *problem, const struct test *test);

    // Offers the shrinker inputs that are smaller than its best, until none helps.
    void (*shrink)(void *workspace, struct shrinker *shrinker);

    // By an oracle of its own; NULL if it has none. False if the input is out of its reach.
    bool (*answer)(void *workspace, struct test *test);

    // Why the statement does not allow this text, as a new string; or NULL. A generator has none.
    char *(*validate)(const struct problem *problem, struct text input);

    // False if the input is too large to show. NULL if it is shown as text.
    bool (*show)(const struct problem *problem, FILE *out, const struct test *test, bool colour);

    // Adds the tests that a judge should have. Stops early on an interrupt.
    void (*plan_pack)(const struct problem *problem, uint64_t seed, struct pack *pack);

    // The bounds that no test of this subtask reaches, such as "n = 1000". May be NULL.
    struct words (*unreached)(const struct problem *problem, const struct pack *pack,
                              size_t subtask);

    void (*free)(struct problem *problem);
};

#define USUAL_LIMITS \
    { .seconds = 2, .memory_mb = 256, .output_mb = 256 }

// The name of a problem that is given as this file, in new memory.
char *problem_name_of(const char *path);

// For `free`, once what is particular to the kind of problem has gone.
void problem_free_common(struct problem *problem);

// Once the oracle is built, and before it is asked.
void problem_start_reach(struct problem *problem, double search_seconds);
