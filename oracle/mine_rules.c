// One click, as the statement describes it.
#include "mine_rules.h"

#include "allocate.h"

#include <stdlib.h>

size_t oracle_mine_click(uint8_t *cells, size_t rows, size_t cols, size_t row, size_t col) {
    if (row >= rows || col >= cols || cells[row * cols + col] != ORACLE_HIDDEN)
        return 0;
    const struct mine_grid grid = {cells, rows, cols};
    cells[row * cols + col] = ORACLE_OPEN;
    size_t opened = 1;
    if (!oracle_mine_is_blank(&grid, row, col))
        return opened;

    // Every blank that opens goes on to open its neighbours.
    struct mine_place *blanks = oracle_allocate(rows * cols, sizeof *blanks);
    size_t waiting = 0;
    blanks[waiting++] = (struct mine_place){(uint32_t)row, (uint32_t)col};
    while (waiting > 0) {
        const struct mine_place blank = blanks[--waiting];
        const struct mine_box box = oracle_mine_around(&grid, blank.row, blank.col);
        for (size_t r = box.top; r <= box.bottom; r++) {
            for (size_t c = box.left; c <= box.right; c++) {
                if (cells[r * cols + c] != ORACLE_HIDDEN)
                    continue;
                cells[r * cols + c] = ORACLE_OPEN;
                opened++;
                if (oracle_mine_is_blank(&grid, r, c))
                    blanks[waiting++] = (struct mine_place){(uint32_t)r, (uint32_t)c};
            }
        }
    }
    free(blanks);
    return opened;
}
