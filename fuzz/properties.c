// What must hold where no oracle need reach: kernels and paths agree, printing and parsing gives
// the board back, symmetries keep the answer, and the editorial method is right on contest boards.
#include "fuzz/target.h"
#include "grid/judge.h"

#include <stdlib.h>

static const char *check_symmetries(void *workspace, const struct board *board,
                                    const struct question *question, int32_t answer) {
    const char *fault = NULL;
    struct board turned = {0};
    for (size_t i = 0; i < 2 && !fault; i++) {
        const struct symmetry *symmetry = &fuzzed.symmetries[i];
        board_turn(&turned, board, symmetry->turns);
        const int32_t got = default_solver(fuzzed.game)->solve(workspace, &turned, question);
        if (got != UNDECIDED && got != (symmetry->swaps_players && answer ? 3 - answer : answer))
            fault = "turning the board changes the answer";
    }
    board_free(&turned);
    return fault;
}

static const char *check_text(const struct board *board, struct kernel_range kernels) {
    enum { HEADER_AND_TAIL = 6 };
    const struct text text = board_text(fuzzed.game, board);
    struct board parsed = {0};
    const char *fault = NULL;
    for (enum kernel kernel = kernels.first; kernel <= kernels.last && !fault; kernel++) {
        const struct parsed reading = parse_board(fuzzed.game, text, kernel, &parsed);
        if (!reading.whole || !board_equal(board, &parsed))
            fault = "a parser misreads a printed board";
        // A kernel that stops early is never wrong, since the scanner takes over; it is only
        // useless.
        else if (reading.numbers_read_singly > HEADER_AND_TAIL)
            fault = "a kernel leaves plain numbers to the scanner";
    }
    board_free(&parsed);
    free(text.bytes);
    return fault;
}

static const char *check_with(void *workspace, const struct board *board) {
    const struct game *game = fuzzed.game;
    const struct solver *fast = default_solver(game), *editorial = editorial_solver(game);
    const struct comparison comparison = {game, fast, NULL, kernels_in_use(), .positions = 16};
    const struct question question = {.kernel = comparison.kernels.last,
                                      .budget = {.positions = QUICK_POSITIONS / 4}};
    const int32_t answer = fast->solve(workspace, board, &question);
    if (gets_slow_checks(board)) {
        const bool promised = !game->editorial_needs_promise || game->is_contest(board);
        if (promised && editorial->solve(workspace, board, &question) != answer)
            return "fast and editorial differ where the editorial method is right";
        const char *fault = check_text(board, comparison.kernels);
        if (fault)
            return fault;
    }
    if (answer == UNDECIDED)
        return NULL;
    const enum agreement agreement =
        judge_against(&comparison, workspace, board, (struct ruling){fast, answer}, false)
            .agreement;
    if (agreement == WRONG_VALUE || agreement == WRONG_WORD)
        return "two kernels or paths of the fast solver differ";
    return check_symmetries(workspace, board, &question, answer);
}

static const char *check(const struct board *board) {
    void *workspace = fuzzed.game->workspace_new();
    const char *fault = check_with(workspace, board);
    fuzzed.game->workspace_free(workspace);
    return fault;
}

const struct target target = {
    .name = "properties", .boards = {.growth = 70, .max_cells = 257 * 257}, .check_board = check};
