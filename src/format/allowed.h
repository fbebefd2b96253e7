// The values that a set or a remainder leaves a name, numbered in rising order. Where it has
// neither, a value is its own number.
#pragma once

#include "base/sort.h"
#include "format/format.h"

// The number of the first allowed value from this one on.
static inline wide rank_of(const struct name *name, wide value) {
    if (!name->set)
        return name->step == 1 ? value : ceiling_divide(value - name->remainder, name->step);
    return (wide)(value > INT64_MAX ? name->set_size
                                    : count_below(name->set, name->set_size,
                                                  (int64_t)clamp(value, INT64_MIN, INT64_MAX)));
}

static inline wide value_at(const struct name *name, wide rank) {
    return name->set         ? name->set[rank]
           : name->step == 1 ? rank
                             : rank * name->step + name->remainder;
}

static inline struct range ranks_in(const struct name *name, struct range values) {
    return (struct range){rank_of(name, values.low), rank_of(name, values.high + 1) - 1};
}

// By its set. A remainder is also a rule, and is checked as one.
static inline bool is_allowed(const struct name *name, wide value) {
    return !name->set || is_point(ranks_in(name, point(value)));
}
