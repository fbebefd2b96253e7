// A valid input that is like another, with some of it cut out or repeated.
#pragma once

#include "format/values.h"

#define EVERY_ROW SIZE_MAX

// Lowers a size, and says which of the things that it counts go. They are numbered from 0.
struct cut {
    bool is_made;
    size_t row; // of the size's scope
    int64_t first, length;
    bool keeps;     // these stay, and all others go
    bool renumbers; // positions and vertices after those that go move down
    bool contracts; // a vertex that goes leaves its edges to a neighbour
    bool joins;     // the one that goes leaves its rows, or else its numbers, to the one before
    int64_t added;  // if not 0, none goes: these are repeated until there are so many more
};

// `cuts` has one for each name, or is NULL. The old values need not be valid: each becomes the
// nearest that is. NULL if that gives no valid input.
struct values *rewrite(const struct values *old, const struct cut *cuts);
