// Boards as the engine's tests.
#pragma once

#include "engine/test.h"
#include "grid/game.h"

// A test with a copy of the boards, not yet answered.
struct test test_of_boards(const struct game *game, const struct input *boards);

static inline const struct input *boards_of(const struct test *test) {
    return test->form;
}

// Draws a few cases, up to the wrong one (from 1) or, if that is 0, the largest. False if one was
// too large.
bool draw_input(FILE *out, const struct game *game, const struct input *input, size_t wrong_case,
                bool colour);

// The command that draws that case of a saved finding as a picture.
void show_picture_command(FILE *out, const char *program, const struct game *game,
                          const struct input *input, size_t wrong_case, const char *stem);
