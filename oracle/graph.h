// Graph chomp by plain search, with no reduction at all.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Vertices and edges together.
enum { ORACLE_GRAPH_MAX_PIECES = 64 };

// An edge with a == b is a loop. Edges may repeat.
struct oracle_edge {
    size_t a, b;
};

// False when the size alone shows that oracle_graph_value would give up.
bool oracle_graph_may_fit(size_t vertex_count, size_t edge_count, uint64_t positions);

// The Sprague-Grundy value, or -1 when the graph has over 64 vertices and edges in all or the
// search would pass `*positions_left` positions. Takes what it used off that count. Exits with
// status 3 if memory runs out.
int32_t oracle_graph_value(size_t vertex_count, const struct oracle_edge *edges, size_t edge_count,
                           uint64_t *positions_left);
