// What the search that learns asks of a problem: an input like another, or one made to a recipe.
#pragma once

#include "engine/learn/clues.h"
#include "engine/test.h"

// Two numbers that a program has compared. They are equal if there are none.
struct operands {
    int64_t left, right;
};

struct mutation {
    const struct test *parent, *other; // the second is to take parts from
    struct operands operands;          // on the parent; the wish is to turn that comparison
    const struct clues *clues;
};

// How an attack is tried.
enum lane {
    LANE_SMALL,  // it needs little room
    LANE_CLIMB,  // at a small size, and at the limits if that makes work
    LANE_LIMITS, // only there does it show
};

// An input that cannot be climbed to, and is built.
struct attack {
    const char *name, *cure;
    enum lane lane;
    size_t least_size; // in values, of an input on which it can work
};

struct hack {
    const struct attack *attack; // or NULL
    uint32_t variant;
};

enum { MOST_HACKS = 256 };

struct hacks {
    struct hack items[MOST_HACKS];
    size_t count;
};

enum { GENES = 1024 };

// An input of any size: a hack, or else a pattern that the genes spell.
struct recipe {
    struct hack hack;
    uint8_t genes[GENES];
    bool is_read[GENES]; // so that changing it may make a difference
};

enum scale {
    SCALE_TRACED, // enough to tell n^2 from n log n by counting steps
    SCALE_TIMED,  // the same by the clock
    SCALE_ODD,    // sizes between those, and next to the source's constants
    SCALE_LIMITS,
};

// From 0 to below the bound, which is at most 256.
static inline uint32_t gene(struct recipe *recipe, uint64_t address, uint32_t bound) {
    const size_t place = scramble(address) % GENES;
    recipe->is_read[place] = true;
    return recipe->genes[place] * bound >> 8;
}
