// Smaller boards for the shrinker: fewer cases, then fewer cells, then fewer marks.
#pragma once

#include "engine/shrinker.h"
#include "grid/game.h"

// Every candidate is in `set`. With `edits_only` no board is drawn afresh, for a user who has asked
// for one kind.
void shrink_boards(struct shrinker *shrinker, const struct game *game, enum board_set set,
                   bool edits_only);
