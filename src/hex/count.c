#include "base/memory.h"
#include "hex/board.h"
#include "hex/generate.h"

bool hex_has_fair_count(const struct board *board) {
    return board_count(board, JIMMY) - board_count(board, CHEN) <= 1;
}

// How many of `total` stones are Jimmy's if stones are added or taken without regard to colour.
static size_t any_share(size_t jimmy, size_t chen, size_t total, struct choices *choices) {
    struct choices coins = choices_fork(choices);
    size_t present = jimmy + chen;
    for (; present < total; present++)
        jimmy += choose(&coins, 2);
    for (; present > total; present--)
        jimmy -= choose(&coins, (uint32_t)present) < jimmy;
    return jimmy;
}

void hex_conform(struct board *board, enum board_set set, int64_t stones, struct choices *choices) {
    if (stones == ANY_COUNT && set == BOARDS_ALL)
        return;
    const size_t have[] = {[JIMMY] = board_count(board, JIMMY), [CHEN] = board_count(board, CHEN)};
    // Adding stones to the side that is behind spoils no path that the shape has drawn.
    const size_t fair = have[JIMMY] > have[CHEN] ? 2 * have[JIMMY] - 1 : 2 * have[CHEN];
    const size_t total = stones == ANY_COUNT ? MIN(fair, board_cells(board)) : (size_t)stones;
    const size_t jimmy = set == BOARDS_CONTEST ? (total + 1) / 2
                                               : any_share(have[JIMMY], have[CHEN], total, choices);
    const size_t want[] = {[JIMMY] = jimmy, [CHEN] = total - jimmy};
    for (enum stone player = JIMMY; player <= CHEN; player++)
        if (have[player] > want[player])
            board_change_some(board, (uint8_t)player, EMPTY, have[player] - want[player], choices);
    for (enum stone player = JIMMY; player <= CHEN; player++)
        if (have[player] < want[player])
            board_change_some(board, EMPTY, (uint8_t)player, want[player] - have[player], choices);
}
