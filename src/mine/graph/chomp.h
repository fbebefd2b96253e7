// Graph chomp: a move deletes one edge, one loop, or one vertex with everything on it.
#pragma once

#include "base/budget.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct chomp_edge {
    uint32_t a, b;
};

// Any graph: it may have many components, and an edge may be listed more than once.
struct chomp_graph {
    uint32_t vertex_count;
    const uint8_t *loops; // for each vertex, the parity of its loops: 0 or 1
    size_t edge_count;
    const struct chomp_edge *edges; // a != b
};

enum { CHOMP_UNDECIDED = -1 };

struct chomp_options {
    size_t memory_bytes; // the cap on the memo; 0 is the default
    bool always_search;  // for tests: small graphs take the paths meant for large ones
};

// A solver for one thread. It keeps what it learns from one graph for the next.
struct chomp;

struct chomp *chomp_new(struct chomp_options options);
void chomp_free(struct chomp *chomp);

// The Sprague-Grundy value, or CHOMP_UNDECIDED past the budget or the memory cap, or after an
// interrupt.
int32_t chomp_value(struct chomp *chomp, const struct chomp_graph *graph, struct budget budget);

// 1 if the value is `nimber`, 0 if it is not, or CHOMP_UNDECIDED. Cheaper than chomp_value.
int32_t chomp_equals(struct chomp *chomp, const struct chomp_graph *graph, uint32_t nimber,
                     struct budget budget);
