#include "harness/cases.h"
#include "hex/kernel.h"
#include "hex/text.h"

static void place(struct board *board, size_t cell, int64_t value) {
    if (value != 0)
        set_bit(stones_of(board, value > 0 ? JIMMY : CHEN), cell);
}

bool hex_read(struct scanner *scanner, struct board *board) {
    int64_t side;
    if (!scanner_number(scanner, "the side of the board", 1, BOARD_MAX_SIDE, &side))
        return false;
    board_reset(board, (struct board_format)HEX_FORMAT, (uint32_t)side, (uint32_t)side);
    // In bulk where the kernel can, and one at a time where it stops.
    for (size_t cell = 0, cells = board_cells(board); cell < cells; cell++) {
        if (scanner->use_kernel)
            cell +=
                hex_kernel(scanner->kernel)->scan_cells(&scanner->at, scanner->end, board, cell);
        if (cell == cells)
            break;
        int64_t value;
        if (!scanner_number(scanner, "a cell", -1, 1, &value))
            return false;
        place(board, cell, value);
    }
    return true;
}

bool hex_validate(struct scanner *scanner, struct board *board) {
    int64_t side;
    if (!read_strict_number(scanner, "the side of the board", 1, HEX_CONTEST_SIDE, '\n', &side))
        return false;
    board_reset(board, (struct board_format)HEX_FORMAT, (uint32_t)side, (uint32_t)side);
    for (size_t cell = 0; cell < board_cells(board); cell++) {
        const size_t row = cell / board->cols, col = cell % board->cols;
        char what[64];
        snprintf(what, sizeof what, "cell (%zu, %zu)", row, col);
        int64_t value;
        if (!read_strict_number(scanner, what, -1, 1, col + 1 < board->cols ? ' ' : '\n', &value))
            return false;
        place(board, cell, value);
    }
    return true;
}
