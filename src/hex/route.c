#include "hex/route.h"

#include "base/memory.h"

enum { UNSEEN = 0, FROM_THE_SIDE = HEX_NEIGHBOURS + 1 };

struct search {
    const struct board *board;
    enum stone player;
    bool over_empty;
    uint8_t *came_by; // UNSEEN, FROM_THE_SIDE, or one more than the neighbour step that led here
    // Stones are visited first, so empty cells are taken in order of the empty cells before them.
    uint32_t *queues[2];
    size_t heads[2], tails[2];
};

static void discover(struct search *search, int64_t row, int64_t col, size_t came_by) {
    if (!board_holds(search->board, row, col))
        return;
    const size_t cell = (size_t)(row * search->board->cols + col);
    if (search->came_by[cell] != UNSEEN)
        return;
    const uint8_t stone = board_get(search->board, (size_t)row, (size_t)col);
    const bool empty = stone == EMPTY;
    if (empty ? search->over_empty : stone == search->player) {
        search->came_by[cell] = (uint8_t)came_by;
        search->queues[empty][search->tails[empty]++] = (uint32_t)cell;
    }
}

static size_t step_back(const struct search *search, size_t cell) {
    const struct hex_step step = hex_neighbour((size_t)search->came_by[cell] - 1);
    return (size_t)((int64_t)cell - step.row * (int64_t)search->board->cols - step.col);
}

static struct route trace(const struct search *search, size_t last) {
    struct route route = {.length = 1};
    for (size_t cell = last; search->came_by[cell] != FROM_THE_SIDE; cell = step_back(search, cell))
        route.length++;
    route.cells = allocate(route.length, sizeof *route.cells);
    route.cells[route.length - 1] = last;
    for (size_t i = route.length - 1; i > 0; i--)
        route.cells[i - 1] = step_back(search, route.cells[i]);
    for (size_t i = 0; i < route.length; i++)
        route.empty_cells += !bit_at(stones_of(search->board, search->player), route.cells[i]);
    return route;
}

static struct route find_route(const struct board *board, enum stone player, bool over_empty) {
    const size_t cells = board_cells(board);
    const int64_t side = board->rows;
    struct search search = {.board = board,
                            .player = player,
                            .over_empty = over_empty,
                            .came_by = allocate(cells, 1),
                            .queues = {reallocate(NULL, cells, sizeof(uint32_t)),
                                       reallocate(NULL, cells, sizeof(uint32_t))}};
    for (int64_t i = 0; i < side; i++)
        discover(&search, player == JIMMY ? 0 : i, player == JIMMY ? i : 0, FROM_THE_SIDE);
    struct route route = {0};
    while (!route.cells) {
        const bool empty = search.heads[0] == search.tails[0];
        if (search.heads[empty] == search.tails[empty])
            break;
        const int64_t cell = search.queues[empty][search.heads[empty]++];
        const int64_t row = cell / side, col = cell % side;
        if ((player == JIMMY ? row : col) == side - 1)
            route = trace(&search, (size_t)cell);
        for (size_t i = 0; i < HEX_NEIGHBOURS; i++)
            discover(&search, row + hex_neighbour(i).row, col + hex_neighbour(i).col, i + 1);
    }
    free(search.came_by);
    free(search.queues[0]);
    free(search.queues[1]);
    return route;
}

struct route hex_winning_route(const struct board *board, enum stone player) {
    return find_route(board, player, false);
}

struct route hex_cheapest_route(const struct board *board, enum stone player) {
    return find_route(board, player, true);
}

enum stone hex_editorial(const struct board *board) {
    for (enum stone player = JIMMY; player <= CHEN; player++) {
        const struct route route = hex_winning_route(board, player);
        free(route.cells);
        if (route.length > 0)
            return player;
    }
    return EMPTY;
}
