// Somebody else's wishes for an input. The drawer keeps them as far as the constraints allow.
#pragma once

#include "format/draw/graphs.h"

// The values that a name has in one row of its scope's parent.
struct column {
    const struct name *name;
    struct range range;
    size_t count;
    size_t turn; // how many such columns came before
    int64_t *values;
};

// The start of a struct of its owner's.
struct overlay {
    wide room; // for values; 0 for all that the limits allow
    wide (*most)(struct overlay *self, const struct name *size); // may be NULL
    wide (*size)(struct overlay *self, const struct name *size, struct range range, wide drawn);
    void (*lay)(struct overlay *self, struct column column);
    void (*spell)(struct overlay *self, const struct name *string, size_t row, struct text letters);
    // If this is NULL, the two ends of a graph are laid as other columns are.
    struct graph_style (*graph)(struct overlay *self, const struct name *end);
};
