// The memory and the budget of a solver, and its rooted graphs, each stored once.
#pragma once

#include "base/budget.h"
#include "base/memory.h"

#include <setjmp.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// A connected graph with a root vertex, named by its place in the store. It is either a *piece*,
// one block at the root with a term at each of its other vertices, or a *bundle* of different
// pieces that share the root.
typedef uint32_t chomp_id;

enum { CHOMP_NOTHING = 0 }; // no vertex at all
enum { CHOMP_UNKNOWN = UINT16_MAX };

// The parities leave out the root, so that they add by XOR.
enum { CHOMP_ODD_VERTICES = 1, CHOMP_ODD_EDGES = 2 };

struct chomp_term {
    uint32_t hash;              // of a bundle: the XOR of its pieces' hashes
    uint32_t weight;            // its size, as a guide to the work of solving it
    uint32_t moves, move_count; // where its struct chomp_move lie in the store, once listed
    uint32_t place;             // on the last axis of a table that it was on
    chomp_id heavy;             // for the win/loss search: the term without its tokens, once known
    uint32_t tokens;            // and the set of those
    uint32_t size;              // of `words`
    uint32_t vertex_count;      // of a piece's block, in which the root is vertex 0; else 0
    uint16_t value;             // or CHOMP_UNKNOWN
    uint16_t rootless_value;    // what deleting the root leaves, once the moves are listed
    uint8_t parities;
    bool has_odd_cycle; // a loop counts
    bool has_odd_block; // a piece's own block has such a cycle
    bool is_prepared;   // the terms that its moves leave know their tokens
    // A bundle's pieces, in ascending order. Or a term for each vertex of a piece's block, the
    // root's bare, and then the two ends of each edge.
    uint32_t words[];
};

struct chomp_buffer {
    void *bytes;
    size_t capacity;
};

enum chomp_buffer_name {
    CHOMP_TERMS,      // with their lists of moves
    CHOMP_SLOTS,      // the hash table of the terms
    CHOMP_STACK,      // words that a caller needs again after a recursive call
    CHOMP_SCRATCH,    // for one step that calls no other user of it
    CHOMP_DRAFT,      // the graph being edited
    CHOMP_WALK,       // the search for its blocks
    CHOMP_BLOCK,      // the block last found
    CHOMP_ORDER,      // the sorting of a block or a bundle
    CHOMP_STATES,     // a table's rows and columns
    CHOMP_STEPS,      // the moves between them
    CHOMP_CELLS,      // its values
    CHOMP_FINDINGS,   // the hash table of the win/loss search
    CHOMP_CANDIDATES, // the moves that it has yet to try
    CHOMP_RETIRED,    // what chomp_renew has replaced
    CHOMP_BUFFER_COUNT
};

enum { CHOMP_MAX_TOKENS = 32 };

struct chomp_store {
    struct chomp_buffer buffers[CHOMP_BUFFER_COUNT];
    size_t bytes, max_bytes; // of all the buffers
    size_t word_count, term_count, stack_size;
    chomp_id bare, loop; // a vertex alone, and with a loop
    chomp_id tokens[CHOMP_MAX_TOKENS];
    uint32_t token_count;
    bool always_search;

    struct budget budget;
    uint64_t positions, work, next_look;
    double deadline;
    uint32_t depth;
    jmp_buf give_up; // taken when the budget or the memory runs out; what is stored stays true
};

// Readies the store for one graph, whose time runs from `start`. The caller has set `give_up`.
void chomp_store_open(struct chomp_store *store, struct budget budget, double start);

// Frees everything. The store can be opened again.
void chomp_store_clear(struct chomp_store *store);

_Noreturn void chomp_give_up(struct chomp_store *store);
void chomp_count_positions(struct chomp_store *store, size_t count);
void chomp_look_at_clock(struct chomp_store *store);
void chomp_grow(struct chomp_store *store, struct chomp_buffer *buffer, size_t bytes);

// Gives a buffer new, zeroed memory. The old becomes CHOMP_RETIRED, for the caller to release.
void *chomp_renew(struct chomp_store *store, enum chomp_buffer_name name, size_t bytes);
void chomp_release(struct chomp_store *store, enum chomp_buffer_name name);

// These two bracket each level of recursion, and count it as a position.
void chomp_descend(struct chomp_store *store);

static inline void chomp_ascend(struct chomp_store *store) {
    store->depth--;
}

// Accounts for some nanoseconds' worth of steps.
static inline void chomp_spend(struct chomp_store *store, size_t steps) {
    store->work += steps;
    if (store->work >= store->next_look)
        chomp_look_at_clock(store);
}

// A buffer with room for `bytes`. It keeps its contents, but may move. Of those from
// CHOMP_SCRATCH to CHOMP_ORDER, only these bytes may be used.
static inline void *chomp_room(struct chomp_store *store, enum chomp_buffer_name name,
                               size_t bytes) {
    if (bytes >= store->buffers[name].capacity)
        chomp_grow(store, &store->buffers[name], bytes);
    if (name >= CHOMP_SCRATCH && name <= CHOMP_ORDER)
        fence_off(store->buffers[name].bytes, bytes, store->buffers[name].capacity);
    return store->buffers[name].bytes;
}

// Pointers into the store last only until the next term is made.
static inline void *chomp_at(const struct chomp_store *store, size_t word) {
    return (uint32_t *)store->buffers[CHOMP_TERMS].bytes + word;
}

static inline struct chomp_term *chomp_term(const struct chomp_store *store, chomp_id id) {
    return chomp_at(store, id);
}

static inline uint32_t chomp_weight(const struct chomp_store *store, chomp_id id) {
    return chomp_term(store, id)->weight;
}

static inline bool chomp_is_solved(const struct chomp_store *store, chomp_id id) {
    return chomp_term(store, id)->value != CHOMP_UNKNOWN;
}

// A piece is also the bundle of itself alone.
static inline uint32_t chomp_piece_count(const struct chomp_store *store, chomp_id id) {
    return chomp_term(store, id)->vertex_count ? 1 : chomp_term(store, id)->size;
}

static inline chomp_id chomp_piece_of(const struct chomp_store *store, chomp_id id, uint32_t i) {
    return chomp_term(store, id)->vertex_count ? id : chomp_term(store, id)->words[i];
}

static inline uint32_t chomp_edge_count(const struct chomp_term *piece) {
    return (piece->size - piece->vertex_count) / 2;
}

static inline uint32_t *chomp_stack(const struct chomp_store *store) {
    return store->buffers[CHOMP_STACK].bytes;
}

static inline void chomp_push(struct chomp_store *store, uint32_t word) {
    uint32_t *stack = chomp_room(store, CHOMP_STACK, (store->stack_size + 1) * sizeof word);
    stack[store->stack_size++] = word;
}

static inline uint32_t chomp_pop(struct chomp_store *store) {
    return chomp_stack(store)[--store->stack_size];
}

static inline uint32_t chomp_mix(uint32_t a, uint32_t b) {
    const uint64_t product = (((uint64_t)a << 32 | b) + 1) * 0x9e3779b97f4a7c15;
    return (uint32_t)((product ^ product >> 32) * 0xbf58476d1ce4e5b9 >> 32);
}

// Takes `count` words at the end of the store.
uint32_t chomp_append(struct chomp_store *store, size_t count);

// The bundle of these pieces, which are different and in ascending order.
chomp_id chomp_bundle(struct chomp_store *store, const chomp_id *pieces, uint32_t count);

// The piece with these `words`, laid out as in struct chomp_term.
chomp_id chomp_piece(struct chomp_store *store, const uint32_t *words, uint32_t vertex_count,
                     uint32_t edge_count, bool has_odd_cycle);

// `term` with the piece `removed` taken off its root and the pieces of `added` put on. Two equal
// pieces cancel.
chomp_id chomp_exchange(struct chomp_store *store, chomp_id term, chomp_id removed, chomp_id added);
