// Mine as a struct game. No other file sees both the solvers and the oracles.
#include "mine/game.h"

#include "base/memory.h"
#include "mine/board.h"
#include "mine/explain.h"
#include "mine/fast.h"
#include "mine/generate.h"
#include "mine/layout.h"
#include "mine/text.h"
#include "oracle/mine.h"

_Static_assert((int)ORACLE_MINE == (int)MINE && (int)ORACLE_OUT_OF_REACH == (int)UNDECIDED,
               "cells and answers pass to and from the oracles unchanged");

struct workspace {
    struct mine_fast fast;
    struct layout layout;
    struct plain_cells plain;
};

static void *workspace_new(void) {
    return allocate(1, sizeof(struct workspace));
}

static void workspace_free(void *opaque) {
    struct workspace *workspace = opaque;
    mine_fast_free(&workspace->fast);
    layout_free(&workspace->layout);
    free(workspace->plain.cells);
    free(workspace);
}

// Oracles have no clock, so seconds become positions. The ceiling bounds their tables.
static uint64_t oracle_positions(struct budget budget) {
    const double per_second = 2e6, ceiling = 1 << 25;
    return budget.positions ? budget.positions
                            : (uint64_t)MIN(budget.seconds * per_second, ceiling);
}

static int32_t by_minimax(void *opaque, const struct board *board,
                          const struct question *question) {
    struct workspace *workspace = opaque;
    const size_t safe = board_count(board, SAFE);
    if (safe > ORACLE_MINIMAX_MAX_SAFE_CELLS ||
        (uint64_t)1 << safe > oracle_positions(question->budget))
        return UNDECIDED;
    return oracle_mine_minimax(plain_cells_of(&workspace->plain, board), board->rows, board->cols);
}

static int32_t by_regions(void *opaque, const struct board *board,
                          const struct question *question) {
    struct workspace *workspace = opaque;
    return oracle_mine_regions(plain_cells_of(&workspace->plain, board), board->rows, board->cols,
                               oracle_positions(question->budget));
}

static int32_t by_editorial(void *workspace, const struct board *board,
                            const struct question *question) {
    (void)question;
    return mine_editorial(&((struct workspace *)workspace)->layout, board);
}

static int32_t by_fast(void *workspace, const struct board *board,
                       const struct question *question) {
    return mine_fast_solve(&((struct workspace *)workspace)->fast, board, question);
}

static const struct solver solvers[] = {
    {"minimax", SOLVER_ORACLE, by_minimax},
    {"regions", SOLVER_ORACLE, by_regions},
    {"editorial", SOLVER_EDITORIAL, by_editorial},
    {"fast", SOLVER_FAST, by_fast},
};

extern const struct text mine_regressions;

const struct game mine_game = {
    .name = "mine",
    .mark_name = "mine",
    .counts_marks = true,
    .format = MINE_FORMAT,
    .limits = {.cases = 50,
               .side = MINE_CONTEST_SIDE,
               .seconds = 2,
               .megabytes = 256,
               .input_cells = 2000000,
               .input_marks = 1000000,
               .tiny_side = 4,
               .tiny_cells = 9,
               .side_past_contest = MINE_CONTEST_SIDE},
    .words = {"Fanglaoshi", "Xiemao"},
    .word_count = 2,
    .has_values = true,
    .first_word_is_rare = true,
    .numbers_cases = true,
    .solvers = solvers,
    .solver_count = COUNT_OF(solvers),
    .has_winner_paths = true,
    .editorial_needs_promise = true,
    .workspace_new = workspace_new,
    .workspace_free = workspace_free,
    .read = mine_read,
    .validate = mine_validate,
    .print = mine_print,
    .sketch_letters = {".012345678", "*"},
    .shapes = mine_shapes,
    .shape_count = MINE_SHAPE_COUNT,
    .uniform_shape = &mine_shapes[MINE_UNIFORM],
    .scattered_shape = &mine_shapes[MINE_SCATTERED],
    .is_contest = mine_keeps_promise,
    .conform = mine_conform,
    .draw = mine_draw,
    .fits_terminal = mine_fits_terminal,
    .explain = mine_explain,
    .regressions = &mine_regressions,
};
