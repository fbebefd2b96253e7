// What a traced program tells of its run. It maps the file that REFEREE_TRACE names.
#pragma once

#include <stdint.h>

enum { TRACE_EDGES = 4096, TRACE_SITES = 512 };

enum relation { RELATION_LESS = 1, RELATION_EQUAL = 2, RELATION_GREATER = 4 };

// One comparison in the source.
struct trace_site {
    int64_t left, right; // the nearest operands that differed
    uint64_t gap;        // between those; 0 if there were none
    uint64_t relations;  // a sum of those that it has met
};

struct trace {
    uint64_t most_steps; // past which it exits, with status 0
    // All from here on is zeroed before each run.
    uint64_t steps;
    struct trace_site sites[TRACE_SITES];
    uint32_t hits[TRACE_EDGES];
};
