// Which tests a judge gets for a game.
#pragma once

#include "engine/pack.h"
#include "grid/game.h"

// Edge cases, every shape, and the limits. Stops early on an interrupt.
void plan_game_pack(const struct game *game, bool uncapped, uint64_t seed, struct pack *pack);
