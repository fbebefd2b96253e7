#include "grid/problem/schedule.h"

#include "base/memory.h"
#include "grid/fixed_boards.h"

static const size_t growing_cells[] = {9,  12,  16,  16,  25,  25,  36,   36,   49,    64,
                                       81, 100, 144, 256, 400, 900, 1600, 4225, 10000, 16641};

// Of the later inputs. One at the limits takes as long as hundreds of others.
enum { LIMITS_ONE_IN = 256, FEW_CASES_ONE_IN = 8 };

// The shapes that the set allows, again and again.
static const struct shape *nth_shape(const struct schedule *schedule, uint64_t number) {
    for (size_t i = 0;; i = (i + 1) % schedule->game->shape_count)
        if (shape_fits(&schedule->game->shapes[i], &schedule->request) && number-- == 0)
            return &schedule->game->shapes[i];
}

struct schedule schedule_new(const struct game *game, const struct board_request *request) {
    struct schedule schedule = {.game = game, .request = *request};
    schedule.request.within_limits = true;
    if (!request_is_narrow(request)) {
        regression_boards(game, request->set, &schedule.regressions);
        tiny_boards(game, request->set, &schedule.tiny);
    }
    return schedule;
}

void schedule_free(struct schedule *schedule) {
    input_free(&schedule->regressions);
    input_free(&schedule->tiny);
}

static const struct input *fixed_boards(const struct schedule *schedule, enum stage stage) {
    return stage == STAGE_TINY ? &schedule->tiny : &schedule->regressions;
}

uint64_t stage_length(const struct schedule *schedule, enum stage stage) {
    const struct game *game = schedule->game;
    if (stage == STAGE_GENERATED)
        return COUNT_OF(growing_cells);
    if (stage != STAGE_LIMITS)
        return (fixed_boards(schedule, stage)->count + game->limits.cases - 1) / game->limits.cases;
    size_t shapes = 0;
    for (size_t i = 0; i < game->shape_count && !request_is_narrow(&schedule->request); i++)
        shapes += shape_fits(&game->shapes[i], &schedule->request);
    return shapes;
}

static enum stage fill_later(const struct schedule *schedule, uint64_t number,
                             struct choices *choices, struct batch *batch) {
    if (number % LIMITS_ONE_IN == LIMITS_ONE_IN - 1 && !request_is_narrow(&schedule->request)) {
        const struct shape *shape = nth_shape(schedule, choose(choices, 1000));
        batch_fill_limits(batch, schedule->request.set, shape, false, choices);
        return STAGE_LIMITS;
    }
    struct board_request request = schedule->request;
    request.growth = choose_between(choices, 25, 65);
    request.max_cells = choose_one_in(choices, 32) ? 0 : 65 * 65;
    const uint32_t most = schedule->game->limits.cases;
    const size_t cases =
        choose_one_in(choices, FEW_CASES_ONE_IN) ? choose_between(choices, 1, 3) : most;
    batch_fill(batch, &request, cases, false, choices);
    return STAGE_GENERATED;
}

enum stage schedule_fill(const struct schedule *schedule, struct step step, struct choices *choices,
                         struct batch *batch) {
    const size_t cases = schedule->game->limits.cases;
    struct board_request request = schedule->request;
    switch (step.stage) {
    case STAGE_LATER:
        return fill_later(schedule, step.number, choices, batch);
    case STAGE_GENERATED:
        request.growth = 90;
        request.max_cells = growing_cells[step.number];
        batch_fill(batch, &request, cases, false, choices);
        break;
    case STAGE_LIMITS:
        batch_fill_limits(batch, request.set, nth_shape(schedule, step.number), false, choices);
        break;
    default: {
        const struct input *boards = fixed_boards(schedule, step.stage);
        for (size_t i = step.number * cases; i < MIN((step.number + 1) * cases, boards->count); i++)
            batch_add(batch, &boards->boards[i]);
    }
    }
    return step.stage;
}
