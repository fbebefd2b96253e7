// What becomes of a board on which a solver and an oracle disagree.
#pragma once

#include "engine/finding.h"
#include "grid/judge.h"

struct disagreement {
    struct judgement judgement;
    bool repeatable; // on a fresh workspace; if not, the input could not be shrunk
    bool cut_short;  // shrinking was
    struct finding finding;
};

// Shrinks `input`, whose last case was judged as `first`, and works out both outputs.
struct disagreement study_disagreement(const struct comparison *comparison, enum board_set set,
                                       struct judgement first, struct input *input);
