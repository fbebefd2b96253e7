// Which boards `check` tries at which step.
#pragma once

#include "engine/problem.h"
#include "grid/problem/batch.h"

struct schedule {
    const struct game *game;
    struct board_request request;
    struct input regressions, tiny;
};

struct schedule schedule_new(const struct game *game, const struct board_request *request);
void schedule_free(struct schedule *schedule);

uint64_t stage_length(const struct schedule *schedule, enum stage stage);

// Fills an empty batch, and returns the stage that it counts for.
enum stage schedule_fill(const struct schedule *schedule, struct step step, struct choices *choices,
                         struct batch *batch);
