#include "grid/game.h"

#include <string.h>

// Not printf, which would cost more than solving a small board.
void print_answer(FILE *out, const struct game *game, uint64_t case_number, int32_t answer,
                  bool values) {
    char line[80];
    char *end = line;
    if (game->numbers_cases)
        end = stpcpy(put_decimal(stpcpy(end, "Case #"), case_number), ": ");
    if (answer == UNDECIDED)
        end = stpcpy(end, "undecided");
    else if (values)
        end = put_decimal(end, (uint64_t)answer);
    else
        end = stpcpy(end, game->words[answer_word(game, answer)]);
    *end++ = '\n';
    fwrite_unlocked(line, 1, (size_t)(end - line), out);
}

struct text input_text(const struct game *game, const struct input *input) {
    struct text text;
    FILE *out = text_open(&text);
    fprintf(out, "%zu\n", input->count);
    for (size_t i = 0; i < input->count; i++)
        game->print(out, &input->boards[i]);
    text_close(out);
    return text;
}

struct text board_text(const struct game *game, const struct board *board) {
    struct text text;
    FILE *out = text_open(&text);
    game->print(out, board);
    text_close(out);
    return text;
}

struct parsed parse_board(const struct game *game, struct text text, enum kernel kernel,
                          struct board *board) {
    struct scanner scanner;
    scanner_from_memory(&scanner, text.bytes, text.size, SIZE_MAX);
    scanner.use_kernel = true;
    scanner.kernel = kernel;
    const bool whole = game->read(&scanner, board) && scanner_finish(&scanner);
    const struct parsed parsed = {whole, scanner.numbers_read_singly};
    scanner_close(&scanner);
    return parsed;
}

bool board_in_set(const struct game *game, const struct board *board, enum board_set set) {
    return set == BOARDS_ALL || (board->rows <= game->limits.side &&
                                 board->cols <= game->limits.side && game->is_contest(board));
}

struct ruling ask_oracles(const struct game *game, void *workspace, const struct board *board,
                          uint64_t positions, const struct solver *except) {
    const struct question question = {.budget = {.positions = positions}};
    for (const struct solver *oracle = game->solvers; oracle->kind == SOLVER_ORACLE; oracle++) {
        const int32_t answer =
            oracle == except ? UNDECIDED : oracle->solve(workspace, board, &question);
        if (answer != UNDECIDED)
            return (struct ruling){oracle, answer};
    }
    return (struct ruling){NULL, UNDECIDED};
}
