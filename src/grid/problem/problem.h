// A game as a problem for the engine.
#pragma once

#include "engine/problem.h"
#include "grid/generate.h"

// Its inputs are of the boards asked for. Unless `uncapped`, each keeps the game's cap on its size.
struct problem *game_problem_new(const struct game *game, const struct board_request *request,
                                 bool uncapped);
