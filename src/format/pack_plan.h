// A judge's test set from a format.
#pragma once

#include "engine/pack.h"
#include "format/draw/draw.h"

struct format_source {
    const struct format *format;
    struct drawn (*draw)(const struct problem *problem, struct aim aim, struct choices *choices);
};

// Fills the pack's present subtask, whose format this is.
void plan_format_pack(const struct format_source *source, uint64_t seed, struct pack *pack);

// Each as "n = 1000". Of one subtask, the lower bounds are left out unless it sets them.
struct words unreached_bounds(const struct format *format, const struct pack *pack, size_t subtask);
