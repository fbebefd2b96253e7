#include "oracle/mine.h"
#include "base/memory.h"
#include "fuzz/target.h"
#include "mine/analysis.h"
#include "mine/game.h"

static bool read_plainly(struct plain_reader *reader, struct board *board) {
    int64_t rows, cols, mines, row, col;
    if (!plain_number(reader, 1, 10000, &rows) || !plain_number(reader, 1, 10000, &cols) ||
        !plain_afford(reader, rows * cols) || !plain_number(reader, 0, rows * cols, &mines))
        return false;
    board_reset(board, mine_game.format, (uint32_t)rows, (uint32_t)cols);
    for (; mines > 0; mines--) {
        if (!plain_number(reader, 0, rows - 1, &row) || !plain_number(reader, 0, cols - 1, &col))
            return false;
        board_set(board, (size_t)row, (size_t)col, 1);
    }
    return true;
}

static const char *check_click(const struct board *board, size_t row, size_t col) {
    uint8_t *cells = allocate(board_cells(board), 1);
    board_unpack(board, cells);
    const char *fault = NULL;
    if (oracle_mine_click(cells, board->rows, board->cols, row, col) == 0)
        fault = "the winning click is not legal";
    else if (oracle_mine_regions(cells, board->rows, board->cols, THOROUGH_POSITIONS) > 0)
        fault = "the winning click does not leave value 0";
    else if (board_count(board, 0) <= 12 &&
             oracle_mine_minimax(cells, board->rows, board->cols) != 0)
        fault = "the winning click does not leave value 0 in the game tree";
    free(cells);
    return fault;
}

static const char *check_evidence(const struct board *board, int32_t answer) {
    struct analysis analysis;
    mine_analyse(&analysis, board, (struct budget){0});
    const char *fault = NULL;
    if ((analysis.click != 0) != (answer != 0))
        fault = "a winning click is named where there is none, or missed where there is one";
    else if (analysis.click)
        fault = check_click(board, layout_row(&analysis.layout, analysis.click),
                            layout_col(&analysis.layout, analysis.click));
    analysis_free(&analysis);
    return fault;
}

const struct fuzzed fuzzed = {"mine",
                              &mine_game,
                              {{TURN_TRANSPOSE, false}, {TURN_FLIP_ROWS, false}},
                              read_plainly,
                              check_evidence};
