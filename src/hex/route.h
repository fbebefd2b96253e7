// Ways from a player's first side to the other, by breadth-first search.
#pragma once

#include "hex/board.h"

struct route {
    size_t *cells; // each row * side + col, in order; NULL if there is no way
    size_t length;
    size_t empty_cells;
};

// Over the player's stones alone, with the fewest cells.
struct route hex_winning_route(const struct board *board, enum stone player);

// Over his stones and empty cells, with the fewest empty ones.
struct route hex_cheapest_route(const struct board *board, enum stone player);

// The published method: the first player who has a winning route.
enum stone hex_editorial(const struct board *board);
