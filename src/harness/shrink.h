// Makes a failing input small: fewer cases, then fewer cells, then fewer marks.
#pragma once

#include "harness/game.h"

struct shrinker {
    const struct game *game;
    enum board_set set; // every candidate is in it
    // Whether the candidate fails in the way that the original did.
    bool (*fails)(void *context, const struct input *candidate);
    // The candidate that failed last is now the best. May be NULL.
    void (*kept)(void *context);
    void *context;
    double seconds;
    bool edits_only; // no boards drawn afresh, since the user asked for one kind
};

// `input` fails before and after. Returns false if time or an interrupt cut the work short.
bool shrink(const struct shrinker *shrinker, struct input *input);
