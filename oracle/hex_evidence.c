// Checks on what is offered as evidence for an answer: paths, and counts of missing stones.
#include "allocate.h"
#include "hex_rules.h"

#include <stdlib.h>

static struct hex_place place_of(size_t cell, size_t n) {
    return (struct hex_place){(uint32_t)(cell / n), (uint32_t)(cell % n)};
}

static bool touch(struct hex_place from, struct hex_place to) {
    for (size_t direction = 0; direction < HEX_NEIGHBOURS; direction++) {
        const struct hex_place next = oracle_hex_neighbour(from, direction);
        if (next.row == to.row && next.col == to.col)
            return true;
    }
    return false;
}

bool oracle_hex_path_wins(const uint8_t *cells, size_t n, enum oracle_hex_player player,
                          const size_t *path, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if (path[i] >= n * n || cells[path[i]] != player)
            return false;
        if (i > 0 && !touch(place_of(path[i - 1], n), place_of(path[i], n)))
            return false;
    }
    return length > 0 && oracle_hex_progress(player, place_of(path[0], n)) == 0 &&
           oracle_hex_progress(player, place_of(path[length - 1], n)) == n - 1;
}

// What it costs a path to use a cell.
enum price { FREE = 0, ONE = 1, BARRED };

struct reached_cell {
    struct hex_place place;
    uint32_t cost;
};

// Breadth-first search in which a free cell goes to the front of the queue, which keeps the queue
// in order of cost. A cell costs the same from every side, so the first way to it is the cheapest.
struct path_search {
    const uint8_t *cells;
    size_t n;
    enum price prices[3]; // by what the cell holds
    bool *seen;
    struct reached_cell *queue;
    size_t front, back;
};

static void reach(struct path_search *search, struct hex_place place, uint32_t cost_so_far) {
    if (!oracle_hex_on_board(place, search->n))
        return;
    const size_t cell = oracle_hex_index(place, search->n);
    const enum price price = search->prices[search->cells[cell]];
    if (price == BARRED || search->seen[cell])
        return;
    search->seen[cell] = true;
    if (price == FREE)
        search->queue[--search->front] = (struct reached_cell){place, cost_so_far};
    else
        search->queue[search->back++] = (struct reached_cell){place, cost_so_far + 1};
}

// The cost of the cheapest path between the player's sides; SIZE_MAX if there is none.
static size_t cheapest_path(const uint8_t *cells, size_t n, enum oracle_hex_player player,
                            enum price own_stone, enum price empty_cell) {
    // The queue starts in the middle, with room for every cell at either end.
    struct path_search search = {
        .cells = cells, .n = n, .prices = {BARRED, BARRED, BARRED}, .front = n * n, .back = n * n};
    search.prices[ORACLE_NOBODY] = empty_cell;
    search.prices[player] = own_stone;
    search.seen = oracle_allocate_zeroed(n * n, sizeof *search.seen);
    search.queue = oracle_allocate(2 * n * n, sizeof *search.queue);

    for (size_t i = 0; i < n; i++)
        reach(&search, oracle_hex_first_side(player, i), 0);
    size_t cheapest = SIZE_MAX;
    while (search.front < search.back) {
        const struct reached_cell here = search.queue[search.front++];
        if (oracle_hex_progress(player, here.place) == n - 1) {
            cheapest = here.cost;
            break;
        }
        for (size_t direction = 0; direction < HEX_NEIGHBOURS; direction++)
            reach(&search, oracle_hex_neighbour(here.place, direction), here.cost);
    }
    free(search.seen);
    free(search.queue);
    return cheapest;
}

size_t oracle_hex_shortest_path(const uint8_t *cells, size_t n, enum oracle_hex_player player) {
    const size_t length = cheapest_path(cells, n, player, ONE, BARRED);
    return length == SIZE_MAX ? 0 : length;
}

size_t oracle_hex_stones_needed(const uint8_t *cells, size_t n, enum oracle_hex_player player) {
    return cheapest_path(cells, n, player, FREE, ONE);
}
