// An input for somebody's program, with the output that an oracle expects.
#pragma once

#include "harness/generate.h"

// Zeroed, it is empty.
struct exam {
    struct input cases;
    int32_t *answers;
    size_t answer_capacity, cells, marks;
    size_t skipped;              // boards left out because no oracle reached them
    struct text input, expected; // once it is sealed
};

struct examiner {
    const struct game *game;
    void *workspace;
    struct board board; // for the next case
};

struct examiner examiner_new(const struct game *game);
void examiner_free(struct examiner *examiner);

void exam_clear(struct exam *exam);
void exam_free(struct exam *exam);

// Adds a case unless the input would pass the game's caps (the first case never does) or no oracle
// reaches it.
bool exam_add(struct examiner *examiner, struct exam *exam, const struct board *board);

void exam_seal(const struct game *game, struct exam *exam);

// Makes a sealed exam of these cases. False if one of them could not be added.
bool exam_of(struct examiner *examiner, struct exam *exam, const struct input *cases);

// Adds generated cases until there are `count`, or too many did not fit. With `balanced`, each is
// drawn to have the word that is rarest so far.
void exam_fill(struct examiner *examiner, struct exam *exam, const struct board_request *request,
               size_t count, bool balanced, struct choices *choices);

// Adds the largest board of a shape, among others that are at the limit on one side.
void exam_fill_limits(struct examiner *examiner, struct exam *exam, enum board_set set,
                      const struct shape *shape, bool balanced, struct choices *choices);

// The game's stored regressions that are in the set and within the statement's sizes.
void regression_boards(const struct game *game, enum board_set set, struct input *boards);

// Every board in the set up to the game's tiny size, smallest first.
void tiny_boards(const struct game *game, enum board_set set, struct input *boards);
