// The cases of one input as they are put together, each with an oracle's answer.
#pragma once

#include "engine/test.h"
#include "grid/generate.h"

struct batch {
    const struct game *game;
    bool uncapped;
    void *workspace;
    struct board next; // the case that is being drawn

    struct input cases;
    int32_t *answers;
    size_t answer_capacity, cells, marks;
    size_t skipped; // boards left out because no oracle reached them
};

struct batch batch_new(const struct game *game, bool uncapped);
void batch_free(struct batch *batch);

// Adds a case unless the input would pass the game's caps (the first case never does) or no oracle
// reaches it.
bool batch_add(struct batch *batch, const struct board *board);
void batch_drop_last(struct batch *batch);

// Adds generated cases until there are `count`, or too many did not fit. With `balanced`, each is
// drawn to have the word that is rarest so far.
void batch_fill(struct batch *batch, const struct board_request *request, size_t count,
                bool balanced, struct choices *choices);

// Adds the largest board of a shape, among others that are at the limit on one side or, if
// uncapped, on both.
void batch_fill_limits(struct batch *batch, enum board_set set, const struct shape *shape,
                       bool balanced, struct choices *choices);

// The answered test of the cases so far. The batch is then empty.
struct test batch_finish(struct batch *batch);

// Answers a test of boards, on an empty batch. No bytes if no oracle reaches one of them.
struct text batch_answer(struct batch *batch, const struct test *test);
