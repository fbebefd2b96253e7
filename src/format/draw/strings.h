// Strings and the rows of grids, in a style.
#pragma once

#include "base/choices.h"
#include "base/text.h"

// Those that most often make a solution slow are first.
enum wording {
    WORDING_ONE_LETTER,
    WORDING_UNIFORM,
    WORDING_WINDING,
    WORDING_ONE_FLAW, // in a string of one letter
    WORDING_PERIODIC,
    WORDING_MOSTLY_ONE,
    WORDING_TWO_LETTERS,
    WORDING_FIBONACCI,
    WORDING_PALINDROME,
    WORDING_THUE_MORSE, // which breaks hashes modulo a power of two
    WORDING_RUNS,
    WORDING_ECHO, // a part of the string before
    WORDING_SORTED,
    WORDING_CHECKERED,
    WORDING_COUNT
};

struct string_style {
    enum wording wording;
    char plain, other; // in a grid, the open cell and the wall
    uint32_t period;
    uint64_t seed;
};

// `habit` picks the two letters, so that the strings of one input share them; 0 takes the first.
struct string_style string_style_of(enum wording wording, const char *alphabet, uint32_t habit,
                                    struct choices *choices);

// `row` counts from 0, and `echo` is the string before, or empty.
void spell_in_style(const struct string_style *style, const char *alphabet, struct choices *choices,
                    struct text out, size_t row, bool is_last, struct text echo);
