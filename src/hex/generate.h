// The shapes of Hex boards, and how a board is made one that a game could reach.
#pragma once

#include "grid/game.h"

enum { HEX_UNIFORM, HEX_SCATTERED, HEX_SHAPE_COUNT = 11 };
extern const struct shape hex_shapes[HEX_SHAPE_COUNT];

// Jimmy has as many stones as Chen, or one more.
bool hex_has_fair_count(const struct board *board);
void hex_conform(struct board *board, enum board_set set, int64_t stones, struct choices *choices);
