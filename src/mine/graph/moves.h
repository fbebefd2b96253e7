// The moves of a term, and its value by the plain mex rule.
#pragma once

#include "mine/graph/store.h"

// One or two moves that spare the root. Cutting a bridge and deleting its far end leave the same
// term at the root, so they share an entry.
struct chomp_move {
    chomp_id kept;       // what is still joined to the root
    uint16_t nimbers[2]; // the value of what each sets loose; the same twice for a single move
};

void chomp_list_new_moves(struct chomp_store *store, chomp_id id);

// Lists a term's moves and finds its rootless value, unless that has been done. Counts the moves.
static inline uint32_t chomp_list_moves(struct chomp_store *store, chomp_id id) {
    if (!chomp_term(store, id)->moves)
        chomp_list_new_moves(store, id);
    return chomp_term(store, id)->move_count;
}

static inline struct chomp_move *chomp_moves(const struct chomp_store *store, chomp_id id) {
    return chomp_at(store, chomp_term(store, id)->moves);
}

// What is left of a piece, other than the loop, without vertex `v` of its block and without all
// that hangs from there. It is connected, since a block has no cut vertex.
chomp_id chomp_without_vertex(struct chomp_store *store, chomp_id piece, uint32_t v);

// The value, by way of the values of everything that the term can become.
uint16_t chomp_mex(struct chomp_store *store, chomp_id id);
