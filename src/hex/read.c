#include "hex/kernel.h"
#include "hex/text.h"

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
        if (value != 0)
            set_bit(stones_of(board, value == 1 ? JIMMY : CHEN), cell);
    }
    return true;
}
