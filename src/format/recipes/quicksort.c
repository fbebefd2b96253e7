// A list in which a quicksort's pivot is always an extreme. As McIlroy has it, values are given out
// only when the sort looks at them; here the sort is a model, whose partition then moves one pair.
#include "base/memory.h"
#include "format/recipes/recipes.h"

enum pivot {
    PIVOT_MIDDLE,
    PIVOT_RAND,          // by rand() with no seed
    PIVOT_MEDIAN,        // of the first, the middle and the last
    PIVOT_MEDIAN_AT_END, // where it is moved before the partition
    PIVOT_COUNT
};

// Each also with the least or the greatest as the extreme, and the middle rounded down or up.
enum { VARIANTS = 4 * PIVOT_COUNT };

static void swap(size_t *a, size_t *b) {
    const size_t kept = *a;
    *a = *b;
    *b = kept;
}

// The sort works inwards from the end where the extremes gather; here that is the start.
static void rank_against(enum pivot pivot, bool rounds_up, bool is_mirrored, size_t count,
                         int64_t *ranks) {
    size_t *items = reallocate(NULL, count, sizeof *items);
    for (size_t i = 0; i < count; i++)
        items[i] = i;
    struct random_data random = {0};
    int32_t state[32], drawn;
    initstate_r(1, (char *)state, sizeof state, &random);
    for (size_t first = 0; first + 3 <= count; first += pivot < PIVOT_MEDIAN ? 1 : 2) {
        random_r(&random, &drawn);
        // Some leave the last place out.
        const size_t place = (size_t)drawn % (count - first - rounds_up),
                     middle = pivot != PIVOT_RAND ? (first + count - 1 + rounds_up) / 2
                              : is_mirrored       ? count - 1 - place
                                                  : first + place;
        swap(&items[first + (pivot >= PIVOT_MEDIAN)], &items[middle]);
        if (pivot == PIVOT_MEDIAN_AT_END) {
            swap(&items[first + 1], &items[middle]);
            swap(&items[middle], &items[count - 1]);
            swap(&items[first + 1], &items[count - 1]);
        }
    }
    for (size_t i = 0; i < count; i++)
        ranks[items[i]] = (int64_t)i;
    free(items);
}

static void lay(struct overlay *overlay, struct column column) {
    const uint32_t variant = cook_of(overlay)->recipe->hack.variant;
    const bool is_mirrored = variant & 1;
    if (!is_number_list(column.name) || column.name->is_parent) {
        lay_pattern(overlay, column);
        return;
    }
    int64_t *ranks = reallocate(NULL, column.count, sizeof *ranks);
    rank_against((enum pivot)(variant / 4), variant & 2, is_mirrored, column.count, ranks);
    const wide last = (wide)column.count - 1,
               span = MIN(column.range.high - column.range.low, last);
    for (size_t i = 0; i < column.count; i++) {
        const wide rank = is_mirrored ? last - ranks[column.count - 1 - i] : ranks[i];
        column.values[i] = (int64_t)(column.range.low + rank * span / MAX(last, 1));
    }
    free(ranks);
}

static uint32_t count(const struct format *format, const struct clues *clues) {
    (void)clues;
    for (size_t i = 0; i < format->name_count; i++) {
        const struct name *name = format->names[i];
        if (is_number_list(name) && name->range.high - name->range.low > 5000 &&
            most_rows(format, name->scope) > 10000)
            return VARIANTS;
    }
    return 0;
}

static bool prepare(struct cook *cook, uint32_t variant) {
    (void)variant;
    cook->overlay.size = size_at_most;
    cook->overlay.lay = lay;
    return true;
}

const struct hack_kind quicksort_hack = {
    {"a list against quicksort",
     "draw the pivot from a generator seeded by the clock, or use the library's sort", LANE_CLIMB,
     1000},
    count,
    prepare};
