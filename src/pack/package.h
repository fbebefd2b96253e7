// A pack as a judge wants it: the tests, and all that goes with them.
#pragma once

#include "pack/draft.h"
#include "pack/trial.h"

enum pack_layout { LAYOUT_FLAT, LAYOUT_KATTIS, LAYOUT_LUOGU, LAYOUT_HYDRO };

#define KATTIS_GROUP "subtask%02zu"

struct package {
    enum pack_layout layout;
    const struct pack *pack;
    const struct solutions *solutions;
    struct program_limits limits; // for C and C++

    // What a valid input is: one of a game, or of a format with these constraints. With neither,
    // only the pack's own tests are known to be.
    const char *game;
    uint32_t most_cases;
    struct text format;
    const struct words *where;

    struct words notes; // what is left for the setter to do
};

// Without an ending, and relative to the pack's folder; in new memory.
char *test_name(const struct package *package, size_t test);
