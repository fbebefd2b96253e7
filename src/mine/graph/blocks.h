// From vertices and edges to terms.
#pragma once

#include "mine/graph/store.h"

// A graph without loops, with a term hanging from each vertex.
struct chomp_draft {
    uint32_t vertex_count, edge_count;
    uint32_t *words; // the terms, then each edge's two ends
};

// A draft in the solver's own memory, to be filled in. It lasts until the next is asked for.
struct chomp_draft chomp_draft(struct chomp_store *store, uint32_t vertex_count,
                               uint32_t edge_count);

// Leaves each component's term at its first vertex, which is its root, and CHOMP_NOTHING at the
// others. Parallel edges cancel.
void chomp_split(struct chomp_store *store, struct chomp_draft draft);

// The piece for a draft that is one block, whatever hangs from its vertex `root`.
chomp_id chomp_block(struct chomp_store *store, struct chomp_draft block, uint32_t root,
                     bool has_odd_cycle);

// A draft of a piece's block.
struct chomp_draft chomp_copy_block(struct chomp_store *store, chomp_id piece);

// The same graph, or a smaller one of the same value, rooted near its middle.
chomp_id chomp_centre(struct chomp_store *store, chomp_id id);

// Some of the heaviest pieces of an unsolved term, to be played apart from the rest. Equal pieces
// on the two sides fail to cancel, and small ones are the most often equal, so a large term gives
// less than half.
chomp_id chomp_half(struct chomp_store *store, chomp_id id);
