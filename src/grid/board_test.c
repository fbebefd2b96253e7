#include "grid/board_test.h"

#include "base/memory.h"

enum { MOST_CASES_DRAWN = 3 };

static void free_boards(void *form) {
    input_free(form);
    free(form);
}

struct test test_of_boards(const struct game *game, const struct input *boards) {
    struct input *copy = allocate(1, sizeof *copy);
    input_copy(copy, boards);
    return (struct test){.input = input_text(game, boards),
                         .cases = boards->count,
                         .size = input_cells(boards),
                         .form = copy,
                         .free_form = free_boards};
}

void draw_input(FILE *out, const struct game *game, const struct input *input, bool colour) {
    for (size_t i = 0; i < MIN(input->count, (size_t)MOST_CASES_DRAWN); i++) {
        fputc('\n', out);
        if (input->count > 1)
            fprintf(out, "Case %zu:\n", i + 1);
        game->draw(out, &input->boards[i], colour);
    }
    if (input->count > MOST_CASES_DRAWN)
        fprintf(out, "\n... and %zu more.\n", input->count - MOST_CASES_DRAWN);
    fputc('\n', out);
}
