// Boards that no seed changes.
#pragma once

#include "grid/game.h"

// Adds the game's stored regressions that are in the set and within the statement's sizes.
void regression_boards(const struct game *game, enum board_set set, struct input *boards);

// Adds every board in the set up to the game's tiny size, smallest first.
void tiny_boards(const struct game *game, enum board_set set, struct input *boards);
