// Composite numbers that pass for primes.
#include "base/memory.h"
#include "format/recipes/recipes.h"

// Carmichael numbers, and the least that pass Miller and Rabin's test for the usual sets of bases:
// the first primes (OEIS A014233), {31, 73}, {2, 7, 61} and {2, 3, 7, 61, 24251}.
static const int64_t liars[] = {561,
                                2047,
                                29341,
                                252601,
                                1373653,
                                9080191,
                                25326001,
                                3215031751,
                                4759123141,
                                2152302898747,
                                3474749660383,
                                46856248255981,
                                341550071728321,
                                3825123056546413051};

static bool can_hold(const struct name *name, int64_t number) {
    return name->kind == NAME_NUMBER && !name->is_size && !name->decimals &&
           covers(name->range, point(number));
}

static void lay(struct overlay *overlay, struct column column) {
    const int64_t liar = liars[cook_of(overlay)->recipe->hack.variant];
    lay_pattern(overlay, column);
    if (can_hold(column.name, liar))
        *column.values = liar;
}

static wide size(struct overlay *overlay, const struct name *name, struct range range, wide drawn) {
    (void)overlay, (void)name, (void)drawn;
    return MAX(range.low, 1);
}

static uint32_t count(const struct format *format, const struct clues *clues) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < COUNT_OF(liars) && clues->hints & HINT_PRIME; i++)
        for (size_t j = 0; j < format->name_count; j++)
            count = can_hold(format->names[j], liars[i]) ? i + 1 : count;
    return count;
}

static bool prepare(struct cook *cook, uint32_t variant) {
    (void)variant;
    cook->overlay.size = size;
    cook->overlay.lay = lay;
    return true;
}

const struct hack_kind pseudoprime_hack = {{"a composite number that passes for a prime",
                                            "run Miller-Rabin with each prime base up to 37",
                                            LANE_SMALL, 1},
                                           count,
                                           prepare};
