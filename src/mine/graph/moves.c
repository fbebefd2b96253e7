#include "mine/graph/moves.h"

#include "base/memory.h"
#include "mine/graph/blocks.h"

#include <string.h>

enum { MOVE_WORDS = sizeof(struct chomp_move) / sizeof(uint32_t) };

static void drop_edge(struct chomp_draft *draft, size_t edge) {
    uint32_t *ends = draft->words + draft->vertex_count;
    draft->edge_count--;
    memmove(ends + 2 * edge, ends + 2 * (size_t)draft->edge_count, 2 * sizeof *ends);
}

chomp_id chomp_without_vertex(struct chomp_store *store, chomp_id piece, uint32_t v) {
    struct chomp_draft draft = chomp_copy_block(store, piece);
    const uint32_t *ends = draft.words + draft.vertex_count;
    for (size_t edge = draft.edge_count; edge--;)
        if (ends[2 * edge] == v || ends[2 * edge + 1] == v)
            drop_edge(&draft, edge);
    chomp_split(store, draft);
    return draft.words[v == 0];
}

static void push_move(struct chomp_store *store, chomp_id kept, uint16_t first, uint16_t second) {
    const struct chomp_move move = {kept, {first, second}};
    const size_t size = store->stack_size + MOVE_WORDS;
    uint32_t *stack = chomp_room(store, CHOMP_STACK, size * sizeof *stack);
    memcpy(stack + store->stack_size, &move, sizeof move);
    store->stack_size = size;
}

// Each of these pushes the moves of a term, and returns its rootless value.

static uint16_t push_bundle_moves(struct chomp_store *store, chomp_id bundle) {
    uint16_t rootless_value = 0;
    for (uint32_t i = 0; i < chomp_term(store, bundle)->size; i++) {
        const chomp_id piece = chomp_term(store, bundle)->words[i];
        for (uint32_t m = 0, count = chomp_list_moves(store, piece); m < count; m++) {
            const struct chomp_move move = chomp_moves(store, piece)[m];
            push_move(store, chomp_exchange(store, bundle, piece, move.kept), move.nimbers[0],
                      move.nimbers[1]);
        }
        rootless_value ^= chomp_term(store, piece)->rootless_value;
    }
    return rootless_value;
}

static uint16_t push_piece_moves(struct chomp_store *store, chomp_id piece) {
    if (piece == store->loop) {
        push_move(store, store->bare, 0, 0);
        return 0;
    }
    const uint32_t vertex_count = chomp_term(store, piece)->vertex_count;
    const uint16_t rootless_value = chomp_mex(store, chomp_without_vertex(store, piece, 0));
    const bool is_bridge = vertex_count == 2;
    for (uint32_t v = 1; v < vertex_count; v++) {
        const chomp_id hanging = chomp_term(store, piece)->words[v];
        for (uint32_t m = 0, count = chomp_list_moves(store, hanging); m < count; m++) {
            const struct chomp_move move = chomp_moves(store, hanging)[m];
            const struct chomp_draft draft = chomp_copy_block(store, piece);
            draft.words[v] = move.kept;
            push_move(store, chomp_block(store, draft, 0, chomp_term(store, piece)->has_odd_block),
                      move.nimbers[0], move.nimbers[1]);
        }
        const uint16_t loose = chomp_term(store, hanging)->rootless_value;
        push_move(store, chomp_without_vertex(store, piece, v), loose,
                  is_bridge ? rootless_value : loose);
    }
    for (uint32_t e = 0; !is_bridge && e < chomp_edge_count(chomp_term(store, piece)); e++) {
        struct chomp_draft draft = chomp_copy_block(store, piece);
        drop_edge(&draft, e);
        chomp_split(store, draft);
        push_move(store, draft.words[0], 0, 0);
    }
    return rootless_value;
}

void chomp_list_new_moves(struct chomp_store *store, chomp_id id) {
    chomp_descend(store);
    const size_t first = store->stack_size;
    const uint16_t rootless_value = chomp_term(store, id)->vertex_count
                                        ? push_piece_moves(store, id)
                                        : push_bundle_moves(store, id);
    const size_t words = store->stack_size - first;
    const uint32_t moves = chomp_append(store, words);
    memcpy(chomp_at(store, moves), chomp_stack(store) + first, words * sizeof(uint32_t));
    struct chomp_term *term = chomp_term(store, id);
    term->moves = moves;
    term->move_count = (uint32_t)(words / MOVE_WORDS);
    term->rootless_value = rootless_value;
    store->stack_size = first;
    chomp_ascend(store);
}

static uint16_t least_missing_value(struct chomp_store *store, chomp_id id) {
    const uint32_t count = chomp_list_moves(store, id);
    chomp_descend(store);
    for (uint32_t m = 0; m < count; m++)
        chomp_mex(store, chomp_moves(store, id)[m].kept);
    chomp_ascend(store);
    // There are fewer options than this, so some smaller value is missing.
    const size_t bound = 2 * (size_t)count + 2;
    bool *seen = memset(chomp_room(store, CHOMP_SCRATCH, bound + 1), false, bound + 1);
    seen[MIN(bound, chomp_term(store, id)->rootless_value)] = true;
    for (const struct chomp_move *move = chomp_moves(store, id), *end = move + count; move < end;
         move++)
        for (size_t i = 0; i < 2; i++) {
            const uint16_t value = chomp_term(store, move->kept)->value ^ move->nimbers[i];
            seen[MIN(bound, value)] = true;
        }
    uint16_t value = 0;
    while (seen[value])
        value++;
    return value;
}

uint16_t chomp_mex(struct chomp_store *store, chomp_id id) {
    if (!chomp_is_solved(store, id)) {
        const chomp_id centred = chomp_centre(store, id);
        const uint16_t value =
            centred == id ? least_missing_value(store, id) : chomp_mex(store, centred);
        chomp_term(store, id)->value = value;
    }
    return chomp_term(store, id)->value;
}
