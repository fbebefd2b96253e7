// What `explain` says and shows is true by the oracles' rules, and drawing it does no harm.
#include "fuzz/target.h"

#include <stdlib.h>

static const char *check(const struct board *board) {
    const struct game *game = fuzzed.game;
    void *workspace = game->workspace_new();
    const int32_t answer = ask_oracles(game, workspace, board, QUICK_POSITIONS / 4, NULL).answer;
    game->workspace_free(workspace);
    if (answer == UNDECIDED)
        return NULL;
    struct text drawn;
    FILE *out = text_open(&drawn);
    FILE *picture = gets_slow_checks(board) ? out : NULL;
    const int32_t explained = game->explain(
        board, &(struct explanation){out, picture, board->listing % 2, .budget = {0}});
    text_close(out);
    free(drawn.bytes);
    return explained == answer ? fuzzed.check_evidence(board, answer)
                               : "explain gives another answer than the oracle";
}

const struct target target = {
    .name = "evidence", .boards = {.growth = 45, .max_cells = 70 * 70}, .check_board = check};
