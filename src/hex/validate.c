#include "grid/cases.h"
#include "hex/board.h"
#include "hex/text.h"

bool hex_validate(struct scanner *scanner, struct board *board) {
    int64_t side;
    if (!read_strict_number(scanner, "the side of the board", 1, HEX_CONTEST_SIDE, '\n', &side))
        return false;
    board_reset(board, (struct board_format)HEX_FORMAT, (uint32_t)side, (uint32_t)side);
    for (size_t row = 0; row < board->rows; row++)
        for (size_t col = 0; col < board->cols; col++) {
            char what[64];
            snprintf(what, sizeof what, "cell (%zu, %zu)", row, col);
            int64_t value;
            if (!read_strict_number(scanner, what, -1, 1, col + 1 < board->cols ? ' ' : '\n',
                                    &value))
                return false;
            board_set(board, row, col, value < 0 ? CHEN : (uint8_t)value);
        }
    return true;
}
