// Boards that are like those of another input.
#pragma once

#include "engine/learn/recipe.h"
#include "grid/problem/batch.h"

// Adds them to an empty batch. They keep the request's set, and its size or marks if it gives
// those.
void mutate_boards(const struct mutation *mutation, const struct board_request *request,
                   struct choices *choices, struct batch *batch);
