// Boards as the engine's tests.
#pragma once

#include "engine/test.h"
#include "grid/game.h"

// A test with a copy of the boards, not yet answered.
struct test test_of_boards(const struct game *game, const struct input *boards);

static inline const struct input *boards_of(const struct test *test) {
    return test->form;
}

// Draws the first few cases.
void draw_input(FILE *out, const struct game *game, const struct input *input, bool colour);
