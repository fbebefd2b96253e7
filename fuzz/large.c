// Boards of up to 17 million cells, which drive every count and index of a solver past 16 bits.
// They are slow, so they have a target of their own.
#include "base/memory.h"
#include "fuzz/target.h"
#include "grid/judge.h"

#include <stdlib.h>

enum {
    LEAST_SIDE = 257,
    MOST_SIDE = 4200,
    MOST_DRAWN_SIDE = 1024, // by a shape that pays for each cell with a random choice
    MOST_PRINTED = 1 << 20, // cells, or marks in a game that lists them
    MOST_EXPLAINED = 700000,
};

static uint32_t choose_side(struct choices *choices) {
    const uint32_t most = MOST_SIDE >> (3 - choose(choices, 4));
    return most - choose(choices, most - LEAST_SIDE + 1);
}

static void draw_piece(const struct shape *shape, uint32_t rows, uint32_t cols,
                       struct choices *choices, struct board *piece) {
    struct board_request request = {.set = BOARDS_ALL, .shape = shape, .rows = rows, .cols = cols};
    if (shape && !shape_fits(shape, &request))
        request.shape = NULL;
    generate_board(fuzzed.game, &request, choices, piece);
}

// Repeats the piece from (top, left) to the far corner.
static void tile(struct board *board, const struct board *piece, uint32_t top, uint32_t left) {
    for (uint32_t row = top; row < board->rows; row++) {
        const size_t piece_row = (row - top) % piece->rows;
        for (uint32_t col = left, piece_col = 0; col < board->cols; col++) {
            board_set(board, row, col, board_get(piece, piece_row, piece_col));
            piece_col = piece_col + 1 < piece->cols ? piece_col + 1 : 0;
        }
    }
}

// A record at full size, or any other shape repeated; then another in the last corner, where the
// numbers of runs and regions are highest.
static void draw(struct choices *choices, struct board *board) {
    enum { MOST_PATCH_SIDE = 40 };
    const struct game *game = fuzzed.game;
    const struct shape *shape = &game->shapes[choose(choices, (uint32_t)game->shape_count)];
    const uint32_t rows = choose_side(choices);
    const uint32_t cols = game->limits.square ? rows : choose_side(choices);
    const uint32_t patch = choose(choices, MOST_PATCH_SIDE + 1);
    struct board piece = {0};
    if (shape->traits & SHAPE_RECORD) {
        draw_piece(shape, rows, cols, choices, board);
    } else {
        const uint32_t side = choose_between(choices, 1, MOST_DRAWN_SIDE);
        draw_piece(shape, MIN(side, rows), MIN(side, cols), choices, &piece);
        board_reset(board, game->format, rows, cols);
        tile(board, &piece, 0, 0);
        board->listing = piece.listing;
    }
    if (patch > 0) {
        draw_piece(NULL, patch, patch, choices, &piece);
        tile(board, &piece, rows - patch, cols - patch);
    }
    board_free(&piece);
}

static const char *check_with(void *workspace, const struct board *board) {
    static char *fault;
    const struct game *game = fuzzed.game;
    const size_t cells = board_cells(board);
    const struct comparison comparison = {game, default_solver(game), NULL, kernels_in_use(),
                                          MAX(cells / 2, QUICK_POSITIONS)};
    const struct judgement judgement =
        judge_board(&comparison, workspace, board,
                    (game->counts_marks ? board_marks(board) : cells) <= MOST_PRINTED);
    if (is_disagreement(judgement.agreement)) {
        free(fault);
        return fault = describe_judgement(&comparison, &judgement);
    }
    const int32_t answer = judgement.ruling.answer;
    if (answer == UNDECIDED || cells > MOST_EXPLAINED)
        return NULL;
    if ((!game->editorial_needs_promise || game->is_contest(board)) &&
        editorial_solver(game)->solve(workspace, board, &(struct question){0}) != answer)
        return "the editorial method is wrong where it should be right";
    return fuzzed.check_evidence(board, answer);
}

static const char *check(const struct board *board) {
    void *workspace = fuzzed.game->workspace_new();
    const char *fault = check_with(workspace, board);
    fuzzed.game->workspace_free(workspace);
    return fault;
}

const struct target target = {.name = "large", .draw = draw, .check_board = check};
