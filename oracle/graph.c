// A position is the set of pieces (vertices, then edges) still there, one bit a piece.
#include "graph.h"

#include "allocate.h"
#include "mex.h"

#include <stdlib.h>

enum { FIRST_TABLE_BITS = 4 };

struct seen_position {
    uint64_t pieces; // 0 in a free slot
    int32_t value;
};

struct graph_search {
    uint64_t removes[ORACLE_GRAPH_MAX_PIECES]; // what goes when each piece is chosen
    uint64_t positions_left;
    struct seen_position *table; // open addressing, at most half full
    uint32_t table_bits;
    size_t seen_count;
};

// The slot that holds the position, or the free one where it belongs.
static struct seen_position *find_slot(const struct graph_search *search, uint64_t pieces) {
    const size_t last = ((size_t)1 << search->table_bits) - 1;
    size_t slot = (size_t)((pieces * UINT64_C(0x9E3779B97F4A7C15)) >> (64 - search->table_bits));
    while (search->table[slot].pieces != pieces && search->table[slot].pieces != 0)
        slot = (slot + 1) & last;
    return &search->table[slot];
}

static void remember(struct graph_search *search, uint64_t pieces, int32_t value) {
    *find_slot(search, pieces) = (struct seen_position){pieces, value};
    const size_t slots = (size_t)1 << search->table_bits;
    if (++search->seen_count <= slots / 2)
        return;
    struct seen_position *old_table = search->table;
    search->table = oracle_allocate_zeroed(2 * slots, sizeof *search->table);
    search->table_bits++;
    for (size_t slot = 0; slot < slots; slot++)
        if (old_table[slot].pieces != 0)
            *find_slot(search, old_table[slot].pieces) = old_table[slot];
    free(old_table);
}

// -1 past the budget. Recurses once a move, so no deeper than there are pieces.
static int32_t value_of(struct graph_search *search, uint64_t pieces) {
    if (pieces == 0)
        return 0;
    const struct seen_position *seen = find_slot(search, pieces);
    if (seen->pieces == pieces)
        return seen->value;
    if (search->positions_left == 0)
        return -1;
    search->positions_left--;

    uint64_t reachable_values = 0;
    for (uint64_t untried = pieces; untried != 0; untried &= untried - 1) {
        const int32_t next = value_of(search, pieces & ~search->removes[__builtin_ctzll(untried)]);
        if (next < 0)
            return -1;
        reachable_values |= UINT64_C(1) << next;
    }
    const int32_t value = oracle_mex(reachable_values);
    remember(search, pieces, value);
    return value;
}

bool oracle_graph_may_fit(size_t vertex_count, size_t edge_count, uint64_t positions) {
    // Every subset of the edges is a position.
    return vertex_count + edge_count <= ORACLE_GRAPH_MAX_PIECES && positions >> edge_count != 0;
}

int32_t oracle_graph_value(size_t vertex_count, const struct oracle_edge *edges, size_t edge_count,
                           uint64_t *positions_left) {
    if (!oracle_graph_may_fit(vertex_count, edge_count, *positions_left))
        return -1;
    struct graph_search search = {.positions_left = *positions_left,
                                  .table_bits = FIRST_TABLE_BITS};
    uint64_t all_pieces = 0;
    for (size_t piece = 0; piece < vertex_count + edge_count; piece++) {
        search.removes[piece] = UINT64_C(1) << piece;
        all_pieces |= search.removes[piece];
    }
    for (size_t i = 0; i < edge_count; i++) {
        search.removes[edges[i].a] |= search.removes[vertex_count + i];
        search.removes[edges[i].b] |= search.removes[vertex_count + i];
    }

    search.table = oracle_allocate_zeroed((size_t)1 << search.table_bits, sizeof *search.table);
    const int32_t value = value_of(&search, all_pieces);
    free(search.table);
    *positions_left = search.positions_left;
    return value;
}
