// Which input `check` tries at which turn. It depends on the seed alone, never on the clock.
#pragma once

#include "harness/check/exam.h"

enum stage { STAGE_REGRESSIONS, STAGE_TINY, STAGE_SHAPES, STAGE_LIMITS, STAGE_GUIDED, STAGE_COUNT };

struct schedule {
    const struct game *game;
    struct board_request request;
    uint64_t seed;
    struct input fixed[STAGE_TINY + 1];
    // The first pass goes through the stages in order; after it, shapes and limits alternate.
    uint64_t stage_ends[STAGE_LIMITS + 1];
};

struct schedule schedule_new(const struct game *game, const struct board_request *request,
                             uint64_t seed);
void schedule_free(struct schedule *schedule);

static inline uint64_t first_pass_length(const struct schedule *schedule) {
    return schedule->stage_ends[STAGE_LIMITS];
}

// Fills and seals the exam. It has no case if no oracle reached any.
enum stage scheduled_exam(const struct schedule *schedule, uint64_t turn, struct examiner *examiner,
                          struct exam *exam);
