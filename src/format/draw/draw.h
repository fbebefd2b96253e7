// Random inputs of a format. Each first draws a style for each name, and then its values.
#pragma once

#include "format/draw/aims.h"
#include "format/values.h"

struct drawn {
    struct values *values;            // NULL if none was found
    const struct source_line *broken; // then the constraint in the way, or NULL
    bool fell_short;                  // of the aim, to keep the constraints
    bool is_cramped;                  // by the room that an input has
};

// The second tries again, at last with other aims, until it has an input or has tried enough.
struct drawn draw_once(const struct format *format, struct aim aim, struct choices *choices);
struct drawn draw_values(const struct format *format, struct aim aim, struct choices *choices);
