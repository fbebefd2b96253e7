// Graph chomp on a graph of any size, as the sum of its components.
#pragma once

#include "graph.h"

// Vertex v has a loop if `has_loop[v]`. Each of `edges` has a < b; they may repeat, and the array
// is reordered and overwritten. -1 when the components that have an edge need over `max_positions`.
int32_t oracle_graph_sum(size_t vertex_count, const bool *has_loop, struct oracle_edge *edges,
                         size_t edge_count, uint64_t max_positions);
