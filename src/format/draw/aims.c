// Sizes and magnitudes grow apart from each other, since a brute force may bear one and not the
// other.
#include "format/draw/aims.h"

#include "base/memory.h"

#include <assert.h>

static const uint64_t sizes[] = {2,  3,  4,  5,  6,  6,  7,  8,  8,   9,   10,   12,
                                 13, 14, 16, 20, 25, 33, 50, 70, 130, 300, 1100, 5000};
enum { SMALL_SIZES = 12, MODEST_SIZES = 18 };

bool has_trait(size_t theme, enum trait trait) {
    static const unsigned traits[THEMES + 1] = {
        [0] = TRAIT_GRAPH,
        [1] = TRAIT_BALANCED | TRAIT_SPREAD_POSITIONS | TRAIT_FEW_CASES,
        [2] = TRAIT_ONE_ROW | TRAIT_GRAPH | TRAIT_FIGURE,
        [3] = TRAIT_GRAPH | TRAIT_FIGURE,
        [4] = TRAIT_BALANCED | TRAIT_SPREAD_POSITIONS | TRAIT_FEW_ROWS | TRAIT_GRAPH,
        [5] = TRAIT_ONE_ROW | TRAIT_FEW_CASES | TRAIT_FIGURE,
        [6] = TRAIT_GRAPH,
        [7] = TRAIT_BALANCED | TRAIT_SPREAD_POSITIONS | TRAIT_GRAPH,
        [8] = TRAIT_ONE_ROW | TRAIT_GRAPH | TRAIT_FIGURE,
        [9] = TRAIT_FEW_ROWS | TRAIT_FEW_CASES,
        [10] = TRAIT_BALANCED | TRAIT_SPREAD_POSITIONS | TRAIT_GRAPH,
        [11] = TRAIT_ONE_ROW | TRAIT_GRAPH | TRAIT_FIGURE,
        [12] = TRAIT_GRAPH,
        [13] = TRAIT_BALANCED | TRAIT_SPREAD_POSITIONS | TRAIT_FEW_CASES,
        [ANY_THEME] = TRAIT_FEW_ROWS,
    };
    assert(theme <= ANY_THEME);
    return traits[theme] & trait;
}

uint64_t any_magnitude(struct choices *choices) {
    static const uint64_t magnitudes[] = {
        2, 3, 5, 10, 10, 20, 50, 100, 1000, 100000, UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX};
    return magnitudes[choose(choices, COUNT_OF(magnitudes))];
}

struct aim tiny_aim(uint64_t turn, struct choices *choices) {
    return (struct aim){MANNER_STYLED, (turn + 7) / 12,
                        turn == 0 ? 0 : choose_between(choices, 1, 3), .theme = 0};
}

struct aim growing_aim(uint64_t turn, uint64_t turns, struct choices *choices) {
    // Most turns go to the small sizes.
    const uint64_t small = turns * 5 / 6;
    const uint64_t step =
        turn < small
            ? turn * SMALL_SIZES / small
            : SMALL_SIZES + (turn - small) * (COUNT_OF(sizes) - SMALL_SIZES) / (turns - small);
    const bool is_first = (turn - small) * (COUNT_OF(sizes) - SMALL_SIZES) % (turns - small) <
                          2 * (COUNT_OF(sizes) - SMALL_SIZES);
    // A long list of extreme values outgrows an "infinity" while a slow oracle can still answer it.
    if (step >= MODEST_SIZES && turn % 2)
        return (struct aim){MANNER_LIMITS, sizes[step], UINT64_MAX,
                            .theme = is_first ? 0 : choose(choices, THEMES)};
    return (struct aim){MANNER_STYLED, sizes[step], any_magnitude(choices), .theme = 0};
}

struct aim limits_aim(uint64_t turn) {
    return (struct aim){MANNER_LIMITS, INT64_MAX, UINT64_MAX,
                        .theme = (size_t)MIN(turn, (uint64_t)ANY_THEME)};
}

struct aim any_aim(struct choices *choices, uint32_t one_in_at_limits) {
    if (choose_one_in(choices, one_in_at_limits))
        return limits_aim(ANY_THEME);
    const uint32_t way = choose(choices, 8);
    const uint64_t size = sizes[choose(choices, way < 4   ? SMALL_SIZES
                                                : way < 7 ? MODEST_SIZES
                                                          : COUNT_OF(sizes))];
    return (struct aim){MANNER_STYLED, size, any_magnitude(choices), .theme = 0};
}
