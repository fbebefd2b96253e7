#include "grid/cases.h"
#include "mine/board.h"
#include "mine/layout.h"
#include "mine/text.h"

#include <inttypes.h>

static bool keeps_promise(struct scanner *scanner, const struct board *board,
                          struct text_position header) {
    struct layout layout = {0};
    layout_build(&layout, board);
    const size_t cell = layout_next_shared(&layout, 0);
    if (cell)
        scanner_fail_at(scanner, header,
                        "expected no number to border two regions, found that (%zu, %zu) does",
                        layout_row(&layout, cell), layout_col(&layout, cell));
    layout_free(&layout);
    return !cell;
}

bool mine_validate(struct scanner *scanner, struct board *board) {
    const struct text_position header = scanner_position(scanner);
    int64_t rows, cols, mines;
    if (!read_strict_number(scanner, "the number of rows", 1, MINE_CONTEST_SIDE, ' ', &rows) ||
        !read_strict_number(scanner, "the number of columns", 1, MINE_CONTEST_SIDE, ' ', &cols) ||
        !read_strict_number(scanner, "the number of mines", 0, rows * cols, '\n', &mines))
        return false;
    board_reset(board, (struct board_format)MINE_FORMAT, (uint32_t)rows, (uint32_t)cols);
    for (int64_t i = 0; i < mines; i++) {
        int64_t row, col;
        if (!read_strict_number(scanner, "a mine's row", 0, rows - 1, ' ', &row) ||
            !read_strict_number(scanner, "a mine's column", 0, cols - 1, '\n', &col))
            return false;
        if (is_mine(board, (size_t)row, (size_t)col))
            return scanner_fail_at(
                scanner, (struct text_position){.line = header.line + 1 + (uint64_t)i, .column = 1},
                "expected a new mine, found (%" PRId64 ", %" PRId64 ") again", row, col);
        board_set(board, (size_t)row, (size_t)col, MINE);
    }
    return keeps_promise(scanner, board, header);
}
