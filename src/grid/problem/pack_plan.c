#include "grid/problem/pack_plan.h"

#include "base/clock.h"
#include "base/memory.h"
#include "grid/fixed_boards.h"
#include "grid/problem/batch.h"

enum { SAMPLE_CASES = 3, SMALL_CELLS = 8 * 8, MEDIUM_CELLS = 65 * 65, EDGE_FILES = 2 };

struct maker {
    struct pack *pack;
    struct batch batch;
    struct choices choices;
};

static bool has_one_word(const struct game *game, const struct batch *batch) {
    for (size_t i = 1; i < batch->cases.count; i++)
        if (answer_word(game, batch->answers[i]) != answer_word(game, batch->answers[0]))
            return false;
    return true;
}

// Some shapes always have the same answer. Their last case gives way until one differs, unless the
// input has no room for a second.
static void finish_test(struct maker *maker, enum purpose purpose, const char *kind,
                        const char *shape) {
    enum { MOST_TRIES = 100 };
    const struct game *game = maker->batch.game;
    const struct board_request small = {
        .set = BOARDS_CONTEST, .growth = 50, .max_cells = SMALL_CELLS};
    struct batch *batch = &maker->batch;
    if (batch->cases.count == 0)
        return;
    for (unsigned tries = 0; has_one_word(game, batch) && tries < MOST_TRIES; tries++) {
        if (batch->cases.count > 1)
            batch_drop_last(batch);
        batch_fill(batch, &small, batch->cases.count + 1, true, &maker->choices);
    }
    char *about = text_format("%s%s", kind, shape);
    pack_add(maker->pack, batch_finish(batch), purpose, about);
    free(about);
}

static void add_fixed(struct maker *maker, struct input *boards, size_t most_files,
                      const char *kind) {
    for (size_t next = 0, files = 0; next < boards->count && files < most_files; files++) {
        // An empty input has room for any board, so no oracle reaches one that it refuses.
        while (next < boards->count &&
               (batch_add(&maker->batch, &boards->boards[next]) || maker->batch.cases.count == 0))
            next++;
        finish_test(maker, PURPOSE_SMALL, kind, "");
    }
    input_free(boards);
}

static void add_drawn(struct maker *maker, const struct shape *shape, size_t cells, size_t cases,
                      enum purpose purpose, const char *kind) {
    const struct board_request request = {
        .set = BOARDS_CONTEST, .shape = shape, .growth = 90, .max_cells = cells};
    batch_fill(&maker->batch, &request, cases, true, &maker->choices);
    finish_test(maker, purpose, kind, shape ? shape->name : "");
}

void plan_game_pack(const struct game *game, bool uncapped, uint64_t seed, struct pack *pack) {
    struct maker maker = {pack, batch_new(game, uncapped), choices_seeded(seed, 0)};
    const struct board_request contest = {.set = BOARDS_CONTEST};
    add_drawn(&maker, game->uniform_shape, 16, SAMPLE_CASES, PURPOSE_SAMPLE, "sample, ");
    struct input boards = {0};
    tiny_boards(game, BOARDS_CONTEST, &boards);
    add_fixed(&maker, &boards, EDGE_FILES, "smallest boards");
    regression_boards(game, BOARDS_CONTEST, &boards);
    add_fixed(&maker, &boards, SIZE_MAX, "known traps");
    for (size_t i = 0; i < EDGE_FILES; i++)
        add_drawn(&maker, NULL, SMALL_CELLS, game->limits.cases, PURPOSE_SMALL,
                  "small, all shapes");
    for (size_t i = 0; i < game->shape_count; i++)
        if (shape_fits(&game->shapes[i], &contest) && !(game->shapes[i].traits & SHAPE_RECORD))
            add_drawn(&maker, &game->shapes[i], MEDIUM_CELLS, game->limits.cases, PURPOSE_MIXED,
                      "mixed sizes, ");
    for (size_t i = 0; i < game->shape_count && !interrupted(); i++)
        if (shape_fits(&game->shapes[i], &contest)) {
            batch_fill_limits(&maker.batch, BOARDS_CONTEST, &game->shapes[i], true, &maker.choices);
            finish_test(&maker, PURPOSE_LIMITS, "at the limits, ", game->shapes[i].name);
        }
    batch_free(&maker.batch);
}
