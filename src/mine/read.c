#include "base/memory.h"
#include "mine/board.h"
#include "mine/kernel.h"
#include "mine/text.h"

enum { BATCH = 2048 };

// Rows and columns in turn: in bulk where the kernel can, and one at a time where it stops.
static bool read_coordinates(struct scanner *scanner, const struct board *board, uint16_t *numbers,
                             size_t count) {
    static const char *const names[] = {"a mine's row", "a mine's column"};
    const uint16_t limits[] = {(uint16_t)board->rows, (uint16_t)board->cols, (uint16_t)board->rows};
    for (size_t have = 0; have < count; have++) {
        if (scanner->use_kernel)
            have += mine_kernel(scanner->kernel)
                        ->scan_numbers(&scanner->at, scanner->end, numbers + have, count - have,
                                       limits + have % 2);
        if (have == count)
            break;
        int64_t number;
        if (!scanner_number(scanner, names[have % 2], 0, limits[have % 2] - 1, &number))
            return false;
        numbers[have] = (uint16_t)number;
    }
    return true;
}

bool mine_read(struct scanner *scanner, struct board *board) {
    int64_t rows, cols, mines;
    if (!scanner_number(scanner, "the number of rows", 1, BOARD_MAX_SIDE, &rows) ||
        !scanner_number(scanner, "the number of columns", 1, BOARD_MAX_SIDE, &cols) ||
        !scanner_number(scanner, "the number of mines", 0, rows * cols, &mines))
        return false;
    board_reset(board, (struct board_format)MINE_FORMAT, (uint32_t)rows, (uint32_t)cols);
    const struct mine_kernel *kernel =
        mine_kernel(scanner->use_kernel ? scanner->kernel : KERNEL_PORTABLE);
    uint16_t numbers[BATCH + SCAN_SLACK];
    for (size_t left = 2 * (size_t)mines; left > 0;) {
        const size_t count = MIN(left, (size_t)BATCH);
        if (!read_coordinates(scanner, board, numbers, count))
            return false;
        kernel->place_mines(board, numbers, count / 2);
        left -= count;
    }
    return true;
}
