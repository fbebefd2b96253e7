// The problem that a command line names, with the programs that go with it.
#pragma once

#include "cli/settings.h"
#include "engine/problem.h"

enum problem_kind { KIND_GAME, KIND_FORMAT, KIND_GENERATOR };

// It must stay where it is, since the problem points into it.
struct setup {
    enum problem_kind kind;
    const struct game *game; // or NULL
    struct problem *problem;
    // For each role. One with no path and no command is not wanted, and its program has no name.
    struct program_request requests[ROLE_COUNT];
    struct program programs[ROLE_COUNT];
};

// Ends the program if there is no such problem, or an option means nothing for its kind.
enum problem_kind chosen_kind(const struct arguments *arguments);

// Builds nothing yet.
void setup_open(struct setup *setup, const struct arguments *arguments);

// Builds all that is requested, side by side. Returns the first that does not compile, or NULL.
const struct program *setup_build(struct setup *setup);

// The same, but ends the program if one does not compile.
void setup_build_or_die(struct setup *setup);

void setup_close(struct setup *setup);
