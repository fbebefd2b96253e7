// The fast solver, by every kernel and path, gives the oracle's answer; and the oracles agree.
#include "fuzz/target.h"
#include "grid/judge.h"

#include <stdlib.h>

static const char *compare(const struct comparison *comparison, void *workspace,
                           const struct board *board) {
    static char *fault;
    const struct judgement judgement =
        judge_board(comparison, workspace, board,
                    comparison->solver->kind == SOLVER_FAST && gets_slow_checks(board));
    if (!is_disagreement(judgement.agreement))
        return NULL;
    free(fault);
    return fault = describe_judgement(comparison, &judgement);
}

static const char *check(const struct board *board) {
    const struct game *game = fuzzed.game;
    struct comparison comparison = {game, default_solver(game), NULL, kernels_in_use(),
                                    QUICK_POSITIONS / 4};
    void *workspace = game->workspace_new();
    const char *fault = compare(&comparison, workspace, board);
    comparison.oracle = game->solvers;
    for (comparison.solver = game->solvers + 1; !fault && comparison.solver->kind == SOLVER_ORACLE;
         comparison.solver++)
        fault = compare(&comparison, workspace, board);
    game->workspace_free(workspace);
    return fault;
}

const struct target target = {
    .name = "differential", .boards = {.growth = 50, .max_cells = 130 * 130}, .check_board = check};
