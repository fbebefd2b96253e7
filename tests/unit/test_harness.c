// The generator, the shrinker, and that a comparison sees each kind of fault.
#include "base/memory.h"
#include "grid/board_test.h"
#include "grid/crash.h"
#include "grid/disagreement.h"
#include "grid/generate.h"
#include "grid/shrink.h"
#include "hex/game.h"
#include "mine/game.h"

#include <setjmp.h>
#include <signal.h>
#include <stdarg.h>

#include <cmocka.h>

static const struct game *const games[] = {&mine_game, &hex_game};

static void contest_boards_are_contest_boards_with_the_count_asked_for(void **state) {
    (void)state;
    struct board board = {0};
    for (uint64_t index = 0; index < 3000; index++) {
        const struct game *game = games[index % 2];
        struct choices choices = choices_seeded(2, index);
        struct board_request request = {.set = BOARDS_CONTEST, .growth = 70, .max_cells = 900};
        request.shape = &game->shapes[choose(&choices, (uint32_t)game->shape_count)];
        request.has_marks = choose_one_in(&choices, 2);
        request.marks = choose(&choices, 40);
        if (!shape_fits(request.shape, &request))
            continue;
        generate_board(game, &request, &choices, &board);
        assert_true(board_in_set(game, &board, BOARDS_CONTEST));
        assert_true(!request.has_marks || board_marks(&board) == request.marks);
    }
    board_free(&board);
}

static void no_bytes_give_the_simplest_board(void **state) {
    (void)state;
    struct board board = {0};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        struct choices choices = choices_from_bytes(NULL, 0);
        generate_board(games[i], &(struct board_request){.set = BOARDS_ALL, .growth = 50}, &choices,
                       &board);
        assert_int_equal(board_cells(&board), 1);
        assert_int_equal(board_marks(&board), 0);
    }
    board_free(&board);
}

static void sizes_lean_on_word_boundaries_and_the_limit(void **state) {
    (void)state;
    static const uint32_t sides[] = {1,   2,   63,  64,  65,  127, 128, 129,
                                     255, 256, 257, 511, 512, 513, 1000};
    static bool seen[1001];
    struct board board = {0};
    for (uint64_t index = 0; index < 2000; index++) {
        struct choices choices = choices_seeded(3, index);
        const struct board_request request = {
            .set = BOARDS_ALL, .shape = mine_game.scattered_shape, .growth = 80};
        generate_board(&mine_game, &request, &choices, &board);
        seen[board.cols] = true;
    }
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        assert_true(seen[sides[i]]);
    board_free(&board);
}

static bool has_a_wide_case_with_two_marks(void *game, struct test *test) {
    const struct input *input = boards_of(test);
    bool found = false;
    for (size_t i = 0; i < input->count; i++) {
        assert_true(board_in_set(game, &input->boards[i], BOARDS_CONTEST));
        found |= input->boards[i].cols >= 70 && board_marks(&input->boards[i]) >= 2;
    }
    return found;
}

static void shrinking_finds_the_least_and_stays_in_the_set(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        struct game game = *games[i];
        struct input input = {0};
        struct choices choices = choices_seeded(4, i);
        const struct board_request request = {
            .rows = 90, .cols = 90, .has_density = true, .density = 0.2};
        while (input.count < 5)
            generate_board(&game, &request, &choices, input_add(&input));
        struct shrinker shrinker = {has_a_wide_case_with_two_marks,       NULL, &game, 1e18, 200,
                                    .best = test_of_boards(&game, &input)};
        shrink_boards(&shrinker, &game, BOARDS_CONTEST, false);
        assert_false(shrinker.cut_short);
        struct test smallest = shrinker_finish(&shrinker);
        assert_int_equal(smallest.cases, 1);
        assert_int_equal(smallest.size, game.limits.square ? 70 * 70 : 70);
        assert_int_equal(board_marks(boards_of(&smallest)->boards), 2);
        (test_free)(&smallest); // cmocka has a macro of that name
        input_free(&input);
    }
}

// Every stone on the diagonal is needed, and no other.
static bool has_a_long_diagonal(void *context, struct test *test) {
    (void)context;
    const struct board *board = boards_of(test)->boards;
    bool whole = board->rows == 90;
    for (size_t i = 0; whole && i < board->rows; i++)
        whole = board_get(board, i, i) != 0;
    return whole;
}

static void a_large_finding_keeps_no_needless_mark(void **state) {
    (void)state;
    struct input input = {0};
    struct choices choices = choices_seeded(5, 0);
    generate_board(&hex_game,
                   &(struct board_request){BOARDS_ALL, .rows = 90, .cols = 90, .has_density = true,
                                           .density = 1},
                   &choices, input_add(&input));
    struct shrinker shrinker = {has_a_long_diagonal, .deadline = 1e18,
                                .best = test_of_boards(&hex_game, &input)};
    shrink_boards(&shrinker, &hex_game, BOARDS_ALL, true);
    struct test smallest = shrinker_finish(&shrinker);
    assert_int_equal(board_marks(boards_of(&smallest)->boards), 90);
    (test_free)(&smallest);
    input_free(&input);
}

enum { OVERFLOWS = 99 };

static struct {
    enum goal goal;
    int32_t change; // XORed into the answer; but for UNDECIDED, SIGSEGV and OVERFLOWS
} plant;

static int32_t recurse(volatile int32_t depth) { // NOLINT(misc-no-recursion)
    volatile char frame[1000] = {0};
    return depth < 0 ? 0 : recurse(depth + 1) + frame[0];
}

static int32_t planted(void *workspace, const struct board *board,
                       const struct question *question) {
    const int32_t answer = default_solver(&mine_game)->solve(workspace, board, question);
    if (question->goal != plant.goal || question->kernel != kernels_in_use().last ||
        board->cols < 5)
        return answer;
    if (plant.change == SIGSEGV)
        raise(SIGSEGV);
    if (plant.change == OVERFLOWS)
        return recurse(0);
    return plant.change == UNDECIDED ? UNDECIDED : answer ^ plant.change;
}

static bool misread(struct scanner *scanner, struct board *board) {
    const bool read = mine_game.read(scanner, board);
    board_set(board, 0, 0, 1);
    return read;
}

static void each_kind_of_fault_is_seen_and_shrunk(void **state) {
    (void)state;
    static const struct {
        enum goal goal;
        int32_t change;
        enum agreement seen;
    } faults[] = {{GOAL_VALUE, 0, AGREED},
                  {GOAL_VALUE, 2, WRONG_VALUE},
                  {GOAL_VALUE, 1, WRONG_WORD},
                  {GOAL_WINNER, 1, WRONG_WORD},
                  {GOAL_WINNER_BY_SEARCH, 1, WRONG_WORD},
                  {GOAL_VALUE, UNDECIDED, GAVE_UP},
                  {GOAL_WINNER, SIGSEGV, CRASHED},
                  {GOAL_WINNER, OVERFLOWS, CRASHED}};
    crashes_catch();
    struct game game = mine_game;
    const struct solver solver = {"planted", SOLVER_FAST, planted};
    const struct comparison comparison = {&game, &solver, NULL, kernels_in_use(), 1 << 6};
    void *workspace = game.workspace_new();
    struct input input = {0};
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        plant.goal = faults[i].goal;
        plant.change = faults[i].change;
        input.count = 0;
        board_reset(input_add(&input), game.format, 7, 9);
        const struct judgement judgement = judge_board(&comparison, workspace, input.boards, true);
        assert_int_equal(judgement.agreement, faults[i].seen);
        if (judgement.agreement == AGREED)
            continue;
        struct disagreement found = study_disagreement(&comparison, BOARDS_ALL, judgement, &input);
        assert_string_equal(found.finding.input.bytes, "1\n1 5 0\n");
        assert_string_not_equal(found.finding.expected.bytes, found.finding.got.bytes);
        finding_free(&found.finding);
    }
    plant.change = 0;
    game.read = misread;
    assert_int_equal(judge_board(&comparison, workspace, input.boards, true).agreement, MISREAD);
    input_free(&input);
    game.workspace_free(workspace);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(contest_boards_are_contest_boards_with_the_count_asked_for),
        cmocka_unit_test(no_bytes_give_the_simplest_board),
        cmocka_unit_test(sizes_lean_on_word_boundaries_and_the_limit),
        cmocka_unit_test(shrinking_finds_the_least_and_stays_in_the_set),
        cmocka_unit_test(a_large_finding_keeps_no_needless_mark),
        cmocka_unit_test(each_kind_of_fault_is_seen_and_shrunk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
