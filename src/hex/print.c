#include "hex/board.h"
#include "hex/text.h"

#include <string.h>

void hex_print(FILE *out, const struct board *board) {
    static const char spellings[][4] = {[EMPTY] = "0 ", [JIMMY] = "1 ", [CHEN] = "-1 "};
    char line[3 * BOARD_MAX_SIDE + 1];
    fprintf(out, "%u\n", board->rows);
    for (size_t row = 0; row < board->rows; row++) {
        size_t length = 0;
        for (size_t col = 0; col < board->cols; col++) {
            const uint8_t stone = board_get(board, row, col);
            memcpy(line + length, spellings[stone], sizeof spellings[0]);
            length += 2 + (size_t)(stone == CHEN);
        }
        line[length - 1] = '\n';
        fwrite(line, 1, length, out);
    }
}
