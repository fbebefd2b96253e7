#include "generator/tape.h"

#include "base/memory.h"

enum habit { HABIT_SMALL, HABIT_FEW, HABIT_TOP, HABIT_ENDS, HABIT_CREEPING, HABIT_COUNT };

enum { MOST_FEW = 4 };

struct leaning {
    enum habit habit;
    uint32_t spread;
    uint64_t few[MOST_FEW], top, last;
};

// `rand() % n` shows no range, but is at its top for one less than a multiple of n.
static uint64_t choose_top(struct choices *choices) {
    static const uint64_t tops[] = {UINT64_MAX, UINT64_MAX, 2000000000 - 1, 720720 * 2000 - 1};
    return tops[choose(choices, COUNT_OF(tops))];
}

static struct leaning choose_leaning(struct choices *choices) {
    static const uint32_t spreads[] = {1, 2, 2, 3, 3, 4, 6, 10};
    struct leaning leaning = {.habit = (enum habit)choose(choices, HABIT_COUNT)};
    leaning.spread = spreads[choose(choices, COUNT_OF(spreads))];
    leaning.top = choose_top(choices);
    for (size_t i = 0; i < MOST_FEW; i++)
        leaning.last = leaning.few[i] = choose_word(choices);
    return leaning;
}

static uint64_t leaning_word(struct leaning *leaning, struct choices *choices) {
    const uint32_t step = choose(choices, leaning->spread);
    switch (leaning->habit) {
    case HABIT_SMALL:
        return step;
    case HABIT_FEW:
        return leaning->few[step % MOST_FEW];
    case HABIT_TOP:
        return leaning->top - step;
    case HABIT_ENDS:
        return choose_one_in(choices, 2) ? step : leaning->top - step;
    default:
        return leaning->last += leaning->few[0] % 2 ? step : -(uint64_t)step;
    }
}

void lean(uint64_t *words, size_t count, struct choices *choices) {
    static const uint32_t eighths[] = {8, 8, 7, 4, 1};
    // The first draws are mostly counts, which should be small or large whatever the values are.
    const size_t counts = choose(choices, 4);
    const uint32_t share = eighths[choose(choices, COUNT_OF(eighths))];
    struct leaning leaning = choose_leaning(choices);
    for (size_t i = 0; i < count; i++) {
        const uint32_t way = choose(choices, 8);
        if (i < counts)
            words[i] = way < 3   ? choose(choices, 8)
                       : way < 5 ? choose_top(choices)
                                 : choose_word(choices);
        else
            words[i] = way < share ? leaning_word(&leaning, choices) : choose_word(choices);
    }
}
