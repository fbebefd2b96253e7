// Who has won, by depth-first search with its own stack.
#include "allocate.h"
#include "hex_rules.h"

#include <stdlib.h>
#include <string.h>

struct hex_search {
    uint8_t *unvisited; // a copy of the board, from which each stone is lifted as it is reached
    size_t n;
    struct hex_place *stack;
    size_t waiting;
};

static inline void visit(struct hex_search *search, enum oracle_hex_player player,
                         struct hex_place place) {
    if (!oracle_hex_on_board(place, search->n))
        return;
    uint8_t *cell = &search->unvisited[oracle_hex_index(place, search->n)];
    if (*cell == player) {
        *cell = ORACLE_NOBODY;
        search->stack[search->waiting++] = place;
    }
}

static bool joins_sides(struct hex_search search, enum oracle_hex_player player) {
    for (size_t i = 0; i < search.n; i++)
        visit(&search, player, oracle_hex_first_side(player, i));
    while (search.waiting > 0) {
        const struct hex_place place = search.stack[--search.waiting];
        if (oracle_hex_progress(player, place) == search.n - 1)
            return true;
        for (size_t direction = 0; direction < HEX_NEIGHBOURS; direction++)
            visit(&search, player, oracle_hex_neighbour(place, direction));
    }
    return false;
}

int32_t oracle_hex_winner(const uint8_t *cells, size_t n) {
    struct hex_search search = {.n = n};
    search.unvisited = oracle_allocate(n * n, sizeof *search.unvisited);
    search.stack = oracle_allocate(n * n, sizeof *search.stack);
    memcpy(search.unvisited, cells, n * n);

    enum oracle_hex_player winner = ORACLE_NOBODY;
    if (joins_sides(search, ORACLE_JIMMY))
        winner = ORACLE_JIMMY;
    else if (joins_sides(search, ORACLE_CHEN))
        winner = ORACLE_CHEN;
    free(search.unvisited);
    free(search.stack);
    return (int32_t)winner;
}
