// Graph chomp by plain search, with no reduction at all.
#pragma once

#include <stddef.h>
#include <stdint.h>

// An edge with a == b is a loop. Edges may repeat.
struct oracle_edge {
    size_t a, b;
};

// The Sprague-Grundy value, or -1 when the graph has over 64 vertices and edges in all, the search
// would pass `*positions_left` positions, or memory runs out. Takes what it used off that count.
int32_t oracle_graph_value(size_t vertex_count, const struct oracle_edge *edges, size_t edge_count,
                           uint64_t *positions_left);
