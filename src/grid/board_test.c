#include "grid/board_test.h"

#include "base/memory.h"
#include "base/words.h"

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

static size_t telling_case(const struct input *input, size_t wrong_case) {
    if (wrong_case > 0)
        return MIN(wrong_case, input->count) - 1;
    size_t largest = 0;
    for (size_t i = 1; i < input->count; i++)
        if (board_cells(&input->boards[i]) > board_cells(&input->boards[largest]))
            largest = i;
    return largest;
}

bool draw_input(FILE *out, const struct game *game, const struct input *input, size_t wrong_case,
                bool colour) {
    const size_t count = MIN(input->count, (size_t)MOST_CASES_DRAWN);
    const size_t first = MAX(telling_case(input, wrong_case) + 1, count) - count;
    bool drawn = true;
    for (size_t i = first; i < first + count; i++) {
        fputc('\n', out);
        if (input->count > 1)
            fprintf(out, "Case %zu:\n", i + 1);
        game->draw(out, &input->boards[i], colour);
        drawn &= game->fits_terminal(&input->boards[i]);
    }
    if (input->count > count)
        fprintf(out, "\n... and %zu more.\n", input->count - count);
    fputc('\n', out);
    return drawn;
}

void show_picture_command(FILE *out, const char *program, const struct game *game,
                          const struct input *input, size_t wrong_case, const char *stem) {
    const char *lead = *stem == '-' ? "./" : "";
    struct words command = {0};
    WORDS_ADD(&command, program, "explain", game->name);
    words_add(&command, "%s%s.in", lead, stem);
    if (input->count > 1) {
        WORDS_ADD(&command, "--case");
        words_add(&command, "%zu", telling_case(input, wrong_case) + 1);
    }
    WORDS_ADD(&command, "--svg");
    words_add(&command, "%s%s.svg", lead, stem);
    fputs("Picture:  ", out);
    words_print(out, &command);
    fputc('\n', out);
    words_free(&command);
}
