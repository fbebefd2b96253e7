// The exact solver: the graph of regions by a kernel, then graph chomp. Zeroed, it is ready.
#pragma once

#include "grid/game.h"
#include "mine/regions.h"

struct mine_fast {
    struct regions regions;
    // One for each goal: with one memo, the value would answer for the winner, and a comparison
    // would never see the winner's own path.
    struct chomp *solvers[GOAL_WINNER_BY_SEARCH + 1];
};

int32_t mine_fast_solve(struct mine_fast *fast, const struct board *board,
                        const struct question *question);
void mine_fast_free(struct mine_fast *fast);
