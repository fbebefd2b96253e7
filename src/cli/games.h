// The list of games.
#pragma once

#include "cli/options.h"
#include "grid/game.h"

extern const struct game *const games[]; // ends with NULL

// Ends the program unless the command's problem is a game.
const struct game *chosen_game(const struct arguments *arguments);
