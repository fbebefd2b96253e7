// Naive answers for Mine. A board is `rows * cols` cells, row by row, at least one. Open cells
// must be those of legal clicks. Each function exits with status 3 if memory runs out.
#pragma once

#include <stddef.h>
#include <stdint.h>

enum oracle_mine_cell { ORACLE_HIDDEN = 0, ORACLE_MINE = 1, ORACLE_OPEN = 2 };

enum { ORACLE_OUT_OF_REACH = -1, ORACLE_MINIMAX_MAX_SAFE_CELLS = 24 };

// The Sprague-Grundy value by the full game tree. Out of reach with more hidden safe cells than
// ORACLE_MINIMAX_MAX_SAFE_CELLS.
int32_t oracle_mine_minimax(const uint8_t *cells, size_t rows, size_t cols);

// The value by the graph of regions. Out of reach past `max_positions` searched positions in
// components that have an edge; so any contest board is in reach.
int32_t oracle_mine_regions(const uint8_t *cells, size_t rows, size_t cols, uint64_t max_positions);

// Plays one click. Returns the number of cells opened: 0 if the click is not legal.
size_t oracle_mine_click(uint8_t *cells, size_t rows, size_t cols, size_t row, size_t col);
