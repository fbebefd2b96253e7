// The shapes of Mine boards, and how a board is made to keep the promise.
#pragma once

#include "grid/game.h"

enum { MINE_UNIFORM, MINE_SCATTERED, MINE_SHAPE_COUNT = 20 };
extern const struct shape mine_shapes[MINE_SHAPE_COUNT];

bool mine_keeps_promise(const struct board *board);
void mine_conform(struct board *board, enum board_set set, int64_t mines, struct choices *choices);
