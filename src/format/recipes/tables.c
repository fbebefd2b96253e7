// Keys that all fall into one place of a hash table.
#include "base/memory.h"
#include "base/seen.h"
#include "format/recipes/recipes.h"

// Of a list that can hold many keys.
struct keys {
    wide largest, count;
};

static struct keys room_for_keys(const struct format *format) {
    struct keys best = {0, 0};
    for (size_t i = 0; i < format->name_count; i++) {
        const struct name *name = format->names[i];
        if (!is_number_list(name) || name->range.low > 1 || name->is_parent)
            continue;
        const struct keys own = {name->range.high, most_rows(format, name->scope)};
        if (own.count > 10000 && own.largest > best.largest)
            best = own;
    }
    return best;
}

// The keys are put in by the first kind of line, and the other kinds follow.
static bool lay_kinds(const struct cook *cook, struct column column) {
    for (size_t i = 0; column.name->kind == NAME_CHOICE && i < column.count; i++)
        column.values[i] =
            i < cook->made_count ? 0 : (int64_t)(i % (size_t)(column.range.high + 1));
    return column.name->kind == NAME_CHOICE;
}

// ---- libstdc++ has a prime number of buckets, and a number is its own hash.

// The counts that a table grows through, in GCC 9 and later, in 7 and 8, and before.
static const int64_t bucket_counts[][6] = {{5087, 10273, 20753, 42043, 85229, 172933},
                                           {6427, 12983, 26267, 53201, 107897, 218971},
                                           {7517, 15173, 30727, 62233, 126271, 256279}};

// The most that these keys can make a table have, or 0.
static int64_t buckets_for(struct keys keys, size_t version, size_t lower) {
    for (size_t i = COUNT_OF(*bucket_counts) - 1; i > 0; i--) {
        const int64_t buckets = bucket_counts[version][i];
        if (MIN(keys.count * 3 / 4, keys.largest / buckets) > bucket_counts[version][i - 1] &&
            lower-- == 0)
            return buckets;
    }
    return 0;
}

enum { SUMS = 1, FEWER = 2, CHAINED_VARIANTS = 5 }; // the last two are for the older versions

static void lay_multiples(struct overlay *overlay, struct column column) {
    const struct cook *cook = cook_of(overlay);
    const int64_t buckets = *cook->made[0];
    if (lay_kinds(cook, column))
        return;
    if (!is_number_list(column.name) ||
        column.range.high < (wide)buckets * (wide)cook->made_count) {
        lay_pattern(overlay, column);
        return;
    }
    // Where sums of a prefix are the keys, equal values make them multiples.
    for (size_t i = 0; i < column.count; i++)
        column.values[i] =
            buckets * (int64_t)(cook->recipe->hack.variant == SUMS ? 1 : 1 + i % cook->made_count);
}

static uint32_t count_chained(const struct format *format, const struct clues *clues) {
    return clues->hints & HINT_CHAINED_TABLE && room_for_keys(format).largest > 100000
               ? CHAINED_VARIANTS
               : 0;
}

static bool prepare_chained(struct cook *cook, uint32_t variant) {
    struct keys keys = room_for_keys(cook->format);
    if (variant == SUMS)
        keys.largest = keys.largest * keys.count;
    const int64_t buckets =
        buckets_for(keys, variant > FEWER ? variant - FEWER : 0, variant == FEWER);
    cook->made[0] = allocate(1, sizeof buckets);
    *cook->made[0] = buckets;
    cook->made_count = variant == SUMS ? 1 : (size_t)MIN(keys.largest / MAX(buckets, 1), buckets);
    cook->overlay.size = size_at_most;
    cook->overlay.lay = lay_multiples;
    return buckets > 0;
}

const struct hack_kind chained_keys_hack = {
    {"keys that collide in unordered_map",
     "use map or a sorted array, or mix a random number into the hash", LANE_LIMITS, 1000},
    count_chained,
    prepare_chained};

// ---- CPython goes from slot i to 5i + 1, and a set first tries the next nine. Small keys lie in
// their own slots, so they can fill the whole way that the key 1 must go.

enum { DICT, SET, PROBED_VARIANTS };

static void lay_probes(struct overlay *overlay, struct column column) {
    const struct cook *cook = cook_of(overlay);
    if (lay_kinds(cook, column))
        return;
    if (!is_number_list(column.name) || column.range.high < *cook->made[0] ||
        column.name->is_parent) {
        lay_pattern(overlay, column);
        return;
    }
    for (size_t i = 0; i < column.count; i++)
        column.values[i] = i < cook->made_count ? cook->made[0][i] : 1;
}

static uint32_t count_probed(const struct format *format, const struct clues *clues) {
    return clues->hints & HINT_PROBED_TABLE && room_for_keys(format).largest > 10000
               ? PROBED_VARIANTS
               : 0;
}

static bool prepare_probed(struct cook *cook, uint32_t variant) {
    const struct keys keys = room_for_keys(cook->format);
    // A dict doubles when it is two thirds full. A set grows fourfold at three fifths.
    int64_t slots = variant == SET ? 1 << 17 : 1 << 18;
    while (slots >= keys.largest || slots / 3 > keys.count * 3 / 5)
        slots /= variant == SET ? 4 : 2;
    const size_t count = (size_t)MAX(slots / 3 + 100, MIN(slots * 11 / 20, keys.count / 2));
    int64_t *made = cook->made[0] = allocate(count + 10, sizeof *made);
    struct seen taken = {0};
    made[cook->made_count++] = slots + 1;
    for (int64_t slot = 1; cook->made_count < count; slot = (5 * slot + 1) % slots)
        for (int64_t next = slot; next <= (variant == SET && slot + 9 < slots ? slot + 9 : slot);
             next++)
            if (next > 1 && seen_first(&taken, (uint64_t)next))
                made[cook->made_count++] = next;
    seen_free(&taken);
    cook->overlay.size = size_at_most;
    cook->overlay.lay = lay_probes;
    return true;
}

const struct hack_kind probed_keys_hack = {{"keys that collide in Python's dict and set",
                                            "sort instead, or xor each key with one random number",
                                            LANE_LIMITS, 1000},
                                           count_probed,
                                           prepare_probed};
