// Hex as a struct game. No other file sees both the solvers and the oracle.
#include "hex/game.h"

#include "base/memory.h"
#include "hex/explain.h"
#include "hex/fast.h"
#include "hex/generate.h"
#include "hex/route.h"
#include "hex/text.h"
#include "oracle/hex.h"

_Static_assert((int)ORACLE_JIMMY == (int)JIMMY && (int)ORACLE_CHEN == (int)CHEN,
               "cells and answers pass to and from the oracle unchanged");

struct workspace {
    struct hex_flood flood;
    struct plain_cells plain;
};

static void *workspace_new(void) {
    return allocate(1, sizeof(struct workspace));
}

static void workspace_free(void *opaque) {
    struct workspace *workspace = opaque;
    hex_flood_free(&workspace->flood);
    free(workspace->plain.cells);
    free(workspace);
}

static int32_t by_dfs(void *opaque, const struct board *board, const struct question *question) {
    (void)question;
    struct workspace *workspace = opaque;
    return (int32_t)oracle_hex_winner(plain_cells_of(&workspace->plain, board), board->rows);
}

static int32_t by_editorial(void *workspace, const struct board *board,
                            const struct question *question) {
    (void)workspace;
    (void)question;
    return (int32_t)hex_editorial(board);
}

static int32_t by_fast(void *workspace, const struct board *board,
                       const struct question *question) {
    return (int32_t)hex_fast_solve(&((struct workspace *)workspace)->flood, board,
                                   question->kernel);
}

static const struct solver solvers[] = {
    {"dfs", SOLVER_ORACLE, by_dfs},
    {"editorial", SOLVER_EDITORIAL, by_editorial},
    {"fast", SOLVER_FAST, by_fast},
};

extern const struct text hex_regressions;

const struct game hex_game = {
    .name = "hex",
    .mark_name = "stone",
    .format = HEX_FORMAT,
    .limits = {.cases = 10,
               .side = HEX_CONTEST_SIDE,
               .square = true,
               .seconds = 1,
               .megabytes = 128,
               .input_cells = 100000,
               .input_marks = 100000,
               .tiny_side = 2,
               .tiny_cells = 4,
               .side_past_contest = 513},
    .words = {[EMPTY] = "yet", [JIMMY] = "Jimmy", [CHEN] = "Chen"},
    .word_count = 3,
    .solvers = solvers,
    .solver_count = COUNT_OF(solvers),
    .workspace_new = workspace_new,
    .workspace_free = workspace_free,
    .read = hex_read,
    .validate = hex_validate,
    .print = hex_print,
    .sketch_letters = {[EMPTY] = ".", [JIMMY] = "Rr", [CHEN] = "Bb"},
    .shapes = hex_shapes,
    .shape_count = HEX_SHAPE_COUNT,
    .uniform_shape = &hex_shapes[HEX_UNIFORM],
    .scattered_shape = &hex_shapes[HEX_SCATTERED],
    .is_contest = hex_has_fair_count,
    .conform = hex_conform,
    .draw = hex_draw,
    .fits_terminal = hex_fits_terminal,
    .explain = hex_explain,
    .regressions = &hex_regressions,
};
