// Makes a failing input of a format small, and keeps it valid.
#pragma once

#include "engine/shrinker.h"
#include "format/values.h"

void shrink_by_format(struct shrinker *shrinker);

// For its two parts. This takes the values over, which may be NULL, and says whether they are
// simpler than the best and have become it.
bool try_values(struct shrinker *shrinker, struct values *values);

// Both say whether they found a simpler input.
bool cut_sizes(struct shrinker *shrinker);
bool lower_values(struct shrinker *shrinker);

static inline const struct values *best_values(const struct shrinker *shrinker) {
    return values_of(&shrinker->best);
}

// The allowed value that is nearest to zero; of a set of words, the first.
int64_t simplest_value(const struct name *name);
