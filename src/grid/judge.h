// One board: a solver, by every path that `solve` can take, against an oracle.
#pragma once

#include "grid/game.h"

struct comparison {
    const struct game *game;
    const struct solver *solver;
    const struct solver *oracle; // NULL: the most naive one that can afford the board
    struct kernel_range kernels;
    uint64_t positions; // the oracle's budget
};

enum agreement {
    AGREED,
    SKIPPED, // out of reach: never a pass
    WRONG_VALUE,
    WRONG_WORD,
    GAVE_UP,
    CRASHED,
    MISREAD, // printed and parsed, it was another board
};

struct judgement {
    enum agreement agreement;
    struct ruling ruling;
    int32_t answer;           // the solver's
    struct question question; // that it was asked
};

static inline bool is_disagreement(enum agreement agreement) {
    return agreement > SKIPPED;
}

struct judgement judge_board(const struct comparison *comparison, void *workspace,
                             const struct board *board, bool through_text);

// Holds the solver to an answer that is already known.
struct judgement judge_against(const struct comparison *comparison, void *workspace,
                               const struct board *board, struct ruling ruling, bool through_text);

// What went wrong, as a new string.
char *describe_judgement(const struct comparison *comparison, const struct judgement *judgement);
