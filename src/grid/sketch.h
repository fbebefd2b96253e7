// Boards as people sketch them: a line of characters for each row.
#pragma once

#include "grid/game.h"

// Reads up to an empty line or the end. Separators within a line are ignored. Returns false on bad
// input, with an error in the scanner, and after the last board, without one.
bool read_sketch(const struct game *game, struct scanner *scanner, struct board *board);
