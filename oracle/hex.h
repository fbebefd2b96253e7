// Naive answers for Hex. A board is `n * n` cells, row by row, with n at least 1.
// Each function exits with status 3 if memory runs out.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Both what a cell holds and who has won.
enum oracle_hex_player { ORACLE_NOBODY = 0, ORACLE_JIMMY = 1, ORACLE_CHEN = 2 };

// Who has joined his sides, by depth-first search.
int32_t oracle_hex_winner(const uint8_t *cells, size_t n);

// Whether `path`, a list of cell indexes, holds only the player's stones, steps from neighbour to
// neighbour, and leads from his first side (top or left) to the opposite one.
bool oracle_hex_path_wins(const uint8_t *cells, size_t n, enum oracle_hex_player player,
                          const size_t *path, size_t length);

// The fewest cells on any path of the player's own stones between his sides; 0 if he has none.
size_t oracle_hex_shortest_path(const uint8_t *cells, size_t n, enum oracle_hex_player player);

// The fewest empty cells that the player must fill to join his sides; SIZE_MAX if he cannot.
size_t oracle_hex_stones_needed(const uint8_t *cells, size_t n, enum oracle_hex_player player);
