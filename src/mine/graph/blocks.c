#include "mine/graph/blocks.h"

#include "base/memory.h"

#include <string.h>

enum {
    SHORT_LIST = 24,   // sorted by insertion
    MAX_ROUNDS = 12,   // of refining colours
    LARGE_BLOCK = 256, // edges; no search gets far in such a block, so its order does not matter
    HALF_WEIGHT = 48,  // enough for some thousand states
};

static int ascending(const void *left, const void *right) {
    const uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

static void sort(uint64_t *keys, size_t count) {
    if (count > SHORT_LIST) {
        qsort(keys, count, sizeof *keys, ascending);
        return;
    }
    for (size_t i = 1; i < count; i++) {
        const uint64_t key = keys[i];
        size_t at = i;
        for (; at && keys[at - 1] > key; at--)
            keys[at] = keys[at - 1];
        keys[at] = key;
    }
}

struct chomp_draft chomp_draft(struct chomp_store *store, uint32_t vertex_count,
                               uint32_t edge_count) {
    const size_t bytes = (vertex_count + 2 * (size_t)edge_count) * sizeof(uint32_t);
    return (struct chomp_draft){vertex_count, edge_count, chomp_room(store, CHOMP_DRAFT, bytes)};
}

// Sorts the vertices, root first, by colours that are refined until they differ. The low half of
// each key is a vertex. Any order would be sound; this one mostly ignores how they were numbered.
static void order_vertices(struct chomp_store *store, struct chomp_draft block, uint32_t root,
                           uint64_t *keys, uint32_t *colours, uint32_t *around) {
    const uint32_t count = block.vertex_count, *ends = block.words + count;
    for (uint32_t v = 0; v < count; v++)
        colours[v] = block.words[v];
    colours[root] = 0;
    for (uint32_t round = 0, old_ties = count;; round++) {
        for (uint32_t v = 0; v < count; v++)
            keys[v] = (uint64_t)colours[v] << 32 | v;
        sort(keys, count);
        uint32_t ties = 0, tied = 0;
        for (uint32_t i = 1; i < count; i++)
            if (keys[i] >> 32 == keys[i - 1] >> 32) {
                ties++;
                tied = (uint32_t)keys[i];
            }
        if (!ties || round == MAX_ROUNDS)
            return;
        chomp_spend(store, block.edge_count);
        memset(around, 0, count * sizeof *around);
        around[tied] = ties == old_ties; // refinement has stalled, most likely on a symmetry
        old_ties = ties;
        for (uint32_t i = 0; i < 2 * block.edge_count; i++)
            around[ends[i]] += chomp_mix(colours[ends[i ^ 1]], 0);
        for (uint32_t v = 0; v < count; v++)
            colours[v] = chomp_mix(colours[v], around[v]) | 1;
        colours[root] = 0;
    }
}

chomp_id chomp_block(struct chomp_store *store, struct chomp_draft block, uint32_t root,
                     bool has_odd_cycle) {
    const uint32_t count = block.vertex_count, *ends = block.words + count;
    if (count == 2) {
        const uint32_t bridge[] = {store->bare, block.words[!root], 0, 1};
        return chomp_piece(store, bridge, 2, 1, false);
    }
    // A block has no more vertices than edges.
    const size_t edge_count = block.edge_count;
    uint64_t *keys = chomp_room(store, CHOMP_ORDER, 3 * edge_count * sizeof *keys);
    uint32_t *places = (uint32_t *)(keys + edge_count), *words = places + count;
    if (edge_count < LARGE_BLOCK)
        order_vertices(store, block, root, keys, places, words);
    else
        for (uint32_t i = 0; i < count; i++)
            keys[i] = (root + i) % count;
    for (uint32_t i = 0; i < count; i++) {
        places[(uint32_t)keys[i]] = i;
        words[i] = block.words[(uint32_t)keys[i]];
    }
    words[0] = store->bare;
    for (size_t i = 0; i < edge_count; i++) {
        const uint64_t a = places[ends[2 * i]], b = places[ends[2 * i + 1]];
        keys[i] = MIN(a, b) << 32 | MAX(a, b);
    }
    if (edge_count < LARGE_BLOCK)
        sort(keys, edge_count);
    for (size_t i = 0; i < edge_count; i++) {
        words[count + 2 * i] = (uint32_t)(keys[i] >> 32);
        words[count + 2 * i + 1] = (uint32_t)keys[i];
    }
    return chomp_piece(store, words, count, block.edge_count, has_odd_cycle);
}

struct vertex {
    uint32_t first, end, next; // its neighbours' places in the list, and the next to visit
    uint32_t depth;            // from 1 at the root; 0 before the visit
    uint32_t low;              // the least depth that its subtree has an edge to
    uint32_t parent;
    uint32_t place;       // among the open vertices
    uint32_t first_piece; // on the store's stack
    bool is_neighbour;
};

// A depth-first search for blocks, after Hopcroft and Tarjan.
struct walk {
    struct chomp_store *store;
    chomp_id *terms;
    struct vertex *vertices;
    uint32_t *neighbours;
    uint32_t *open, open_count; // visited, and in no finished block yet
};

static void list_neighbours(struct walk *walk, struct chomp_draft draft) {
    struct vertex *vertices = walk->vertices;
    const uint32_t *ends = draft.words + draft.vertex_count;
    memset(vertices, 0, draft.vertex_count * sizeof *vertices);
    for (uint32_t i = 0; i < 2 * draft.edge_count; i++)
        vertices[ends[i]].end++;
    for (uint32_t v = 0, total = 0; v < draft.vertex_count; v++) {
        vertices[v].first = vertices[v].next = total;
        total += vertices[v].end;
        vertices[v].end = vertices[v].first;
    }
    for (uint32_t i = 0; i < 2 * draft.edge_count; i++)
        walk->neighbours[vertices[ends[i]].end++] = ends[i ^ 1];
}

static void cancel_parallel_edges(struct walk *walk, struct vertex *vertex) {
    const uint32_t end = vertex->end;
    for (uint32_t i = vertex->first; i < end; i++)
        walk->vertices[walk->neighbours[i]].is_neighbour ^= true;
    vertex->end = vertex->first;
    for (uint32_t i = vertex->first; i < end; i++) {
        const uint32_t other = walk->neighbours[i];
        walk->neighbours[vertex->end] = other;
        vertex->end += walk->vertices[other].is_neighbour;
        walk->vertices[other].is_neighbour = false;
    }
}

static void enter(struct walk *walk, uint32_t v, uint32_t parent) {
    struct vertex *vertex = &walk->vertices[v];
    cancel_parallel_edges(walk, vertex);
    vertex->parent = parent;
    vertex->low = vertex->depth = walk->vertices[parent].depth + 1;
    vertex->first_piece = (uint32_t)walk->store->stack_size;
    vertex->place = walk->open_count;
    walk->open[walk->open_count++] = v;
}

// Adds the pieces found at a vertex to its term, less those that come in pairs.
static void gather_pieces(struct walk *walk, uint32_t v) {
    struct chomp_store *store = walk->store;
    const size_t first = walk->vertices[v].first_piece, count = store->stack_size - first;
    if (!count)
        return;
    chomp_id *pieces = chomp_stack(store) + first;
    uint64_t *keys = chomp_room(store, CHOMP_ORDER, count * sizeof *keys);
    for (size_t i = 0; i < count; i++)
        keys[i] = pieces[i];
    sort(keys, count);
    uint32_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (kept && pieces[kept - 1] == keys[i])
            kept--;
        else
            pieces[kept++] = (chomp_id)keys[i];
    const chomp_id found = chomp_bundle(store, pieces, kept);
    walk->terms[v] = chomp_exchange(store, walk->terms[v], CHOMP_NOTHING, found);
    store->stack_size = first;
}

// Makes a piece of the open vertices from `top` on, with the parent of `top` as its root.
static void close_block(struct walk *walk, const struct vertex *top) {
    const uint32_t *members = walk->open + top->place;
    struct chomp_draft block = {.vertex_count = walk->open_count - top->place + 1};
    size_t most_words = block.vertex_count;
    for (uint32_t i = 0; i + 1 < block.vertex_count; i++)
        most_words += 2 * (walk->vertices[members[i]].end - walk->vertices[members[i]].first);
    block.words = chomp_room(walk->store, CHOMP_BLOCK, most_words * sizeof *block.words);
    block.words[0] = walk->store->bare;
    uint32_t *ends = block.words + block.vertex_count;
    bool has_odd_cycle = false;
    for (uint32_t i = 1; i < block.vertex_count; i++) {
        const struct vertex *member = &walk->vertices[members[i - 1]];
        block.words[i] = walk->terms[members[i - 1]];
        walk->terms[members[i - 1]] = CHOMP_NOTHING;
        for (uint32_t at = member->first; at < member->end; at++) {
            const struct vertex *other = &walk->vertices[walk->neighbours[at]];
            if (other->depth > member->depth)
                continue;
            has_odd_cycle |= (member->depth - other->depth) % 2 == 0;
            *ends++ = i;
            *ends++ = other->depth < top->depth ? 0 : other->place - top->place + 1;
            block.edge_count++;
        }
    }
    walk->open_count = top->place;
    chomp_push(walk->store, chomp_block(walk->store, block, 0, has_odd_cycle));
}

static void walk_component(struct walk *walk, uint32_t root) {
    enter(walk, root, root);
    for (uint32_t v = root;;) {
        chomp_spend(walk->store, 1);
        struct vertex *vertex = &walk->vertices[v], *parent = &walk->vertices[vertex->parent];
        if (vertex->next < vertex->end) {
            const uint32_t other = walk->neighbours[vertex->next++];
            if (walk->vertices[other].depth) {
                vertex->low = MIN(vertex->low, walk->vertices[other].depth);
            } else {
                enter(walk, other, v);
                v = other;
            }
            continue;
        }
        gather_pieces(walk, v);
        if (v == root)
            return;
        if (vertex->low >= parent->depth)
            close_block(walk, vertex);
        parent->low = MIN(parent->low, vertex->low);
        v = vertex->parent;
    }
}

void chomp_split(struct chomp_store *store, struct chomp_draft draft) {
    const size_t count = draft.vertex_count, words = count + 2 * (size_t)draft.edge_count;
    struct walk walk = {.store = store, .terms = draft.words};
    walk.open =
        chomp_room(store, CHOMP_WALK, words * sizeof(uint32_t) + count * sizeof(struct vertex));
    walk.neighbours = walk.open + count;
    walk.vertices = (struct vertex *)(walk.open + words);
    list_neighbours(&walk, draft);
    for (uint32_t v = 0; v < count; v++)
        if (!walk.vertices[v].depth)
            walk_component(&walk, v);
}

struct chomp_draft chomp_copy_block(struct chomp_store *store, chomp_id piece) {
    const struct chomp_draft draft = chomp_draft(store, chomp_term(store, piece)->vertex_count,
                                                 chomp_edge_count(chomp_term(store, piece)));
    memcpy(draft.words, chomp_term(store, piece)->words,
           (draft.vertex_count + 2 * (size_t)draft.edge_count) * sizeof *draft.words);
    return draft;
}

// The heaviest piece of a term that weighs at most `limit`, or CHOMP_NOTHING.
static chomp_id heaviest_piece(const struct chomp_store *store, chomp_id id, uint32_t limit) {
    chomp_id heaviest = CHOMP_NOTHING;
    for (uint32_t i = 0; i < chomp_piece_count(store, id); i++) {
        const chomp_id piece = chomp_piece_of(store, id, i);
        const uint32_t weight = chomp_weight(store, piece);
        if (weight > chomp_weight(store, heaviest) && weight <= limit)
            heaviest = piece;
    }
    return heaviest;
}

// Each step either cancels two pieces or leaves more weight behind than the last, so they end.
chomp_id chomp_centre(struct chomp_store *store, chomp_id id) {
    while (!chomp_is_solved(store, id)) {
        const chomp_id piece = heaviest_piece(store, id, UINT32_MAX);
        const struct chomp_term *block = chomp_term(store, piece);
        uint32_t root = 0;
        for (uint32_t v = 1; v < block->vertex_count; v++)
            if (chomp_weight(store, block->words[v]) > chomp_weight(store, block->words[root]))
                root = v;
        const chomp_id ahead = block->words[root];
        if (chomp_weight(store, ahead) <= chomp_weight(store, id) - chomp_weight(store, piece))
            break;
        const struct chomp_draft draft = chomp_copy_block(store, piece);
        draft.words[0] = chomp_exchange(store, id, piece, store->bare);
        const chomp_id behind =
            chomp_block(store, draft, root, chomp_term(store, piece)->has_odd_block);
        id = chomp_exchange(store, ahead, CHOMP_NOTHING, behind);
    }
    return id;
}

chomp_id chomp_half(struct chomp_store *store, chomp_id id) {
    const uint32_t wanted = MIN(chomp_weight(store, id) / 2, HALF_WEIGHT);
    chomp_id taken = heaviest_piece(store, id, UINT32_MAX);
    while (chomp_weight(store, taken) < wanted) {
        const chomp_id rest = chomp_exchange(store, id, CHOMP_NOTHING, taken);
        const chomp_id piece = heaviest_piece(store, rest, wanted - chomp_weight(store, taken));
        if (!piece)
            break;
        taken = chomp_exchange(store, taken, CHOMP_NOTHING, piece);
    }
    return taken;
}
