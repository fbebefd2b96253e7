// How a check ended, and what there is to say of it.
#pragma once

#include "engine/failure.h"
#include "grid/game.h"

struct check_outcome {
    const struct search_plan *plan;
    const struct search_result *result;
    enum verdict verdict;
    const struct failure *failure; // after a failure on an input, else NULL
    const char *stem;              // of the saved finding, or NULL
    const struct game *game;
    bool guided;
    double seconds, build_seconds; // the first is the whole
};

// What follows the verdict, as a new string.
char *headline(const struct check_outcome *outcome);

// The compiler's messages, a sanitizer's report, or the end of standard error.
struct evidence {
    const char *heading;
    struct text text; // not its own
    size_t most_lines;
};
struct evidence evidence_of(const struct check_outcome *outcome);

// Sentences on the likely cause, or on what a pass does not cover.
struct words notes_on(const struct check_outcome *outcome);

// Runs the program by hand on the saved input, and shows how its output differs. In new memory.
char *replay_command(const struct check_outcome *outcome);
