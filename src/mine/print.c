#include "base/memory.h"
#include "base/text.h"
#include "mine/board.h"
#include "mine/text.h"

void mine_print(FILE *out, const struct board *board) {
    const size_t count = board_count(board, MINE);
    uint32_t *positions = allocate(count, sizeof *positions);
    struct choices order = choices_seeded(board->listing, 0);
    uint32_t listed = 0;
    for (size_t word = 0; word < board->words; word++)
        for (uint64_t mines = board->planes[0][word]; mines; mines &= mines - 1, listed++) {
            const uint32_t place = board->listing ? choose(&order, listed + 1) : listed;
            positions[listed] = positions[place];
            positions[place] = (uint32_t)(word * 64 + lowest_bit(mines));
        }

    enum { LONGEST_LINE = sizeof "9999 9999\n" };
    char piece[4096];
    char *end = piece + sprintf(piece, "%u %u %zu\n", board->rows, board->cols, count);
    for (size_t i = 0; i < count; i++) {
        if (end > piece + sizeof piece - LONGEST_LINE) {
            fwrite(piece, 1, (size_t)(end - piece), out);
            end = piece;
        }
        end = put_decimal(end, positions[i] / (uint32_t)board->stride);
        *end++ = ' ';
        end = put_decimal(end, positions[i] % (uint32_t)board->stride);
        *end++ = '\n';
    }
    fwrite(piece, 1, (size_t)(end - piece), out);
    free(positions);
}
