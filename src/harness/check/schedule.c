#include "harness/check/schedule.h"

#include "base/memory.h"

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

struct schedule schedule_new(const struct game *game, const struct board_request *request,
                             uint64_t seed) {
    struct schedule schedule = {.game = game, .request = *request, .seed = seed};
    schedule.request.within_limits = true;
    size_t shapes = 0;
    if (!request_is_narrow(request)) {
        regression_boards(game, request->set, &schedule.fixed[STAGE_REGRESSIONS]);
        tiny_boards(game, request->set, &schedule.fixed[STAGE_TINY]);
        for (size_t i = 0; i < game->shape_count; i++)
            shapes += shape_fits(&game->shapes[i], request);
    }
    uint64_t end = 0;
    for (enum stage stage = STAGE_REGRESSIONS; stage <= STAGE_TINY; stage++) {
        end += (schedule.fixed[stage].count + game->limits.cases - 1) / game->limits.cases;
        schedule.stage_ends[stage] = end;
    }
    schedule.stage_ends[STAGE_SHAPES] = end + COUNT_OF(growing_cells);
    schedule.stage_ends[STAGE_LIMITS] = schedule.stage_ends[STAGE_SHAPES] + shapes;
    return schedule;
}

void schedule_free(struct schedule *schedule) {
    for (size_t i = 0; i < COUNT_OF(schedule->fixed); i++)
        input_free(&schedule->fixed[i]);
}

static enum stage fill_first_pass(const struct schedule *schedule, uint64_t turn,
                                  struct examiner *examiner, struct exam *exam,
                                  struct choices *choices) {
    const size_t cases = schedule->game->limits.cases;
    enum stage stage = STAGE_REGRESSIONS;
    while (turn >= schedule->stage_ends[stage])
        stage++;
    const size_t step = (size_t)(turn - (stage ? schedule->stage_ends[stage - 1] : 0));
    if (stage <= STAGE_TINY) {
        const struct input *boards = &schedule->fixed[stage];
        for (size_t i = step * cases; i < MIN((step + 1) * cases, boards->count); i++)
            exam_add(examiner, exam, &boards->boards[i]);
    } else if (stage == STAGE_SHAPES) {
        struct board_request request = schedule->request;
        request.growth = 90;
        request.max_cells = growing_cells[step];
        exam_fill(examiner, exam, &request, cases, false, choices);
    } else {
        exam_fill_limits(examiner, exam, schedule->request.set, nth_shape(schedule, step), false,
                         choices);
    }
    return stage;
}

static enum stage fill_later(const struct schedule *schedule, uint64_t step,
                             struct examiner *examiner, struct exam *exam,
                             struct choices *choices) {
    if (step % LIMITS_ONE_IN == LIMITS_ONE_IN - 1 && !request_is_narrow(&schedule->request)) {
        const struct shape *shape = nth_shape(schedule, choose(choices, 1000));
        exam_fill_limits(examiner, exam, schedule->request.set, shape, false, choices);
        return STAGE_LIMITS;
    }
    struct board_request request = schedule->request;
    request.growth = choose_between(choices, 25, 65);
    request.max_cells = choose_one_in(choices, 32) ? 0 : 65 * 65;
    const uint32_t most = schedule->game->limits.cases;
    const size_t cases =
        choose_one_in(choices, FEW_CASES_ONE_IN) ? choose_between(choices, 1, 3) : most;
    exam_fill(examiner, exam, &request, cases, false, choices);
    return STAGE_SHAPES;
}

enum stage scheduled_exam(const struct schedule *schedule, uint64_t turn, struct examiner *examiner,
                          struct exam *exam) {
    struct choices choices = choices_seeded(schedule->seed, turn);
    const uint64_t first_pass = first_pass_length(schedule);
    exam_clear(exam);
    const enum stage stage =
        turn < first_pass ? fill_first_pass(schedule, turn, examiner, exam, &choices)
                          : fill_later(schedule, turn - first_pass, examiner, exam, &choices);
    exam_seal(schedule->game, exam);
    return stage;
}
