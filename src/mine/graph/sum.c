// Chooses a method for each component.
#include "mine/graph/sum.h"

#include "mine/graph/blocks.h"
#include "mine/graph/moves.h"
#include "mine/graph/search.h"
#include "mine/graph/table.h"

// Up to this weight the plain search is fastest, since components share most of its results.
enum { EASY_WEIGHT = 30 };

static bool is_easy(const struct chomp_store *store, chomp_id id) {
    return chomp_is_solved(store, id) ||
           (chomp_weight(store, id) <= EASY_WEIGHT && !store->always_search);
}

uint32_t chomp_sum_value(struct chomp_store *store, size_t first) {
    uint32_t value = 0;
    while (store->stack_size > first) {
        const chomp_id id = chomp_centre(store, chomp_pop(store));
        value ^= is_easy(store, id) || chomp_tabulate(store, id) ? chomp_mex(store, id)
                                                                 : chomp_search_value(store, id);
    }
    return value;
}

// The value that deleting the root leaves, without listing the other moves.
static uint32_t rootless_value(struct chomp_store *store, chomp_id id) {
    const size_t first = store->stack_size;
    for (uint32_t i = 0; i < chomp_piece_count(store, id); i++)
        if (chomp_piece_of(store, id, i) != store->loop)
            chomp_push(store, chomp_without_vertex(store, chomp_piece_of(store, id, i), 0));
    return chomp_sum_value(store, first);
}

bool chomp_sum_equals(struct chomp_store *store, size_t first, uint32_t nimber) {
    chomp_id hardest = CHOMP_NOTHING;
    for (size_t i = first; i < store->stack_size; i++) {
        const chomp_id id = chomp_centre(store, chomp_stack(store)[i]);
        const bool is_harder =
            !is_easy(store, id) && chomp_weight(store, id) > chomp_weight(store, hardest);
        chomp_stack(store)[i] = is_harder ? hardest : id;
        hardest = is_harder ? id : hardest;
    }
    nimber ^= chomp_sum_value(store, first);
    // The one move that is cheap to judge however many pieces a hub has.
    if (hardest && rootless_value(store, hardest) == nimber)
        return false;
    if (is_easy(store, hardest) || (!store->always_search && chomp_tabulate(store, hardest)))
        return chomp_mex(store, hardest) == nimber;
    return chomp_search_equals(store, hardest, nimber);
}
