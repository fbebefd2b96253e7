// A game's pack ends, whatever its limits and its oracles.
#include "grid/problem/pack_plan.h"
#include "grid/problem/problem.h"
#include "hex/game.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>
#include <unistd.h>

static size_t tests_for(const struct game *game) {
    alarm(120);
    struct subtask whole = {
        game_problem_new(game, &(struct board_request){.set = BOARDS_CONTEST}, false),
        .score = 100};
    whole.problem->jury = &(struct jury){0};
    struct pack pack = {whole.problem, &whole, 1, .is_scored = false};
    plan_game_pack(game, false, 1, &pack);
    const size_t count = pack.count;
    pack_free(&pack);
    whole.problem->free(whole.problem);
    return count;
}

static void an_input_may_hold_one_case(void **state) {
    (void)state;
    struct game game = hex_game;
    game.limits.cases = 1;
    assert_true(tests_for(&game) > 20);
}

static int32_t only_tiny_boards(void *workspace, const struct board *board,
                                const struct question *question) {
    return board->rows > 2 ? UNDECIDED : hex_game.solvers[0].solve(workspace, board, question);
}

static void a_regression_may_be_out_of_reach(void **state) {
    (void)state;
    const struct solver solvers[] = {
        {"tiny", SOLVER_ORACLE, only_tiny_boards}, hex_game.solvers[1], hex_game.solvers[2]};
    struct game game = hex_game;
    game.solvers = solvers;
    assert_true(tests_for(&game) > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(an_input_may_hold_one_case),
                                       cmocka_unit_test(a_regression_may_be_out_of_reach)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
