#include "format/shrink/shrink.h"

#include "base/memory.h"
#include "format/allowed.h"
#include "format/draw/draw.h"

#include <string.h>

int64_t simplest_value(const struct name *name) {
    const struct range ranks = ranks_in(name, name->range);
    return (int64_t)value_at(name, clamp(rank_of(name, 0), ranks.low, MAX(ranks.high, ranks.low)));
}

struct weight {
    wide things, distance;
};

// Each list counts too, even an empty one.
static struct weight weigh(const struct values *values) {
    const struct format *format = values->format;
    struct weight weight = {0, 0};
    for (size_t i = 0; i < format->name_count; i++) {
        const struct name *name = format->names[i];
        const int64_t simplest = is_stored(name) ? simplest_value(name) : 0;
        for (size_t row = 0; is_stored(name) && row < rows_in(values, name->scope); row++) {
            const int64_t value = *cell_at(values, name, row);
            if (!has_value(values, name, row))
                continue;
            weight.things += 1 + (name->kind == NAME_STRING ? value : 0);
            weight.distance += 2 * wide_abs((wide)value - simplest) + (value < simplest);
            for (int64_t at = 0; name->kind == NAME_STRING && at < value; at++)
                weight.distance +=
                    strchr(name->alphabet, letters_at(values, name, row)[at]) - name->alphabet;
        }
    }
    return weight;
}

bool try_values(struct shrinker *shrinker, struct values *values) {
    if (!values)
        return false;
    const struct weight weight = weigh(values);
    // The best may be large, and need not be weighed against what is plainly smaller.
    const struct weight best = weight.things < (wide)shrinker->best.size
                                   ? (struct weight){ENDLESS, 0}
                                   : weigh(best_values(shrinker));
    if (weight.things != best.things ? weight.things > best.things
                                     : weight.distance >= best.distance) {
        values_free(values);
        return false;
    }
    if (!shrinker_try(shrinker, test_of_values(values)))
        return false;
    shrinker_keep(shrinker);
    return true;
}

// Edits end in a local minimum. Small inputs drawn afresh get out of it.
static bool try_strangers(struct shrinker *shrinker, struct choices *choices) {
    enum { LARGEST_BEST = 300 };
    const struct extent best = shrinker->best.extent;
    const uint64_t runs = shrinker->runs;
    for (uint64_t tries = 0;
         best.total <= LARGEST_BEST && tries < 4 * shrinker->fresh_tries &&
         shrinker->runs - runs < shrinker->fresh_tries / 2 && !shrinker_must_stop(shrinker);
         tries++) {
        struct aim aim = any_aim(choices, UINT32_MAX);
        aim.size = choose_between(choices, (uint32_t)MIN(best.longest / 2, 12),
                                  (uint32_t)MIN(best.longest, 20));
        aim.magnitude = choose_one_in(choices, 2) ? aim.magnitude : best.magnitude;
        struct values *values = draw_values(best_values(shrinker)->format, aim, choices).values;
        if (values && weigh(values).things >= weigh(best_values(shrinker)).things)
            values_free(values);
        else if (try_values(shrinker, values))
            return true;
    }
    return false;
}

void shrink_by_format(struct shrinker *shrinker) {
    enum { MOST_ROUNDS = 8 };
    struct choices choices = choices_seeded(0, 0);
    do {
        for (size_t round = 0, helped = true; helped && round < MOST_ROUNDS; round++) {
            while (cut_sizes(shrinker))
                continue;
            // Only the judge has answered a test that is still whole, and a changed one has no
            // answer.
            if (shrinker->best.answer_path && shrinker->best.size > 1000)
                return;
            helped = lower_values(shrinker);
        }
    } while (try_strangers(shrinker, &choices));
}
