#include "oracle/hex.h"

#include "base/memory.h"
#include "fuzz/target.h"
#include "hex/explain.h"
#include "hex/game.h"

static bool read_plainly(struct plain_reader *reader, struct board *board) {
    int64_t side, value;
    if (!plain_number(reader, 1, 10000, &side) || !plain_afford(reader, side * side))
        return false;
    board_reset(board, hex_game.format, (uint32_t)side, (uint32_t)side);
    for (size_t row = 0; row < board->rows; row++)
        for (size_t col = 0; col < board->cols; col++) {
            if (!plain_number(reader, -1, 1, &value))
                return false;
            board_set(board, row, col, value == 1 ? JIMMY : value == -1 ? CHEN : EMPTY);
        }
    return true;
}

static const char *check_player(const struct board *board, uint8_t *cells, enum stone stone,
                                const struct hex_evidence *evidence) {
    const enum oracle_hex_player player = (enum oracle_hex_player)stone;
    const size_t side = board->rows;
    const bool won = evidence->winner == stone;
    const struct route *route = won ? &evidence->win : &evidence->cheapest[stone];
    board_unpack(board, cells);
    if (oracle_hex_shortest_path(cells, side, player) != (won ? route->length : 0))
        return "the path is not a shortest one";
    if (oracle_hex_stones_needed(cells, side, player) !=
        (route->cells ? route->empty_cells : SIZE_MAX))
        return "the count of stones needed is wrong";
    for (size_t i = 0; !won && route->cells && i < route->length; i++) {
        // A route that is not finished does not win.
        if (cells[route->cells[i]] == EMPTY &&
            oracle_hex_path_wins(cells, side, player, route->cells, route->length))
            return "a route wins without the stones that it needs";
        cells[route->cells[i]] = cells[route->cells[i]] ? cells[route->cells[i]] : (uint8_t)stone;
    }
    if (oracle_hex_path_wins(cells, side, player, route->cells, route->length) !=
        (route->cells != NULL))
        return "the path is broken, of two colours, or misses a side";
    return NULL;
}

static const char *check_evidence(const struct board *board, int32_t answer) {
    struct hex_evidence evidence = hex_find_evidence(board);
    uint8_t *cells = allocate(board_cells(board), 1);
    const char *fault =
        answer == EMPTY && board_count(board, EMPTY) == 0 ? "a full board has no winner" : NULL;
    for (enum stone player = JIMMY; player <= CHEN && !fault; player++)
        fault = check_player(board, cells, player, &evidence);
    free(cells);
    hex_evidence_free(&evidence);
    return fault;
}

const struct fuzzed fuzzed = {
    "hex",
    &hex_game,
    {{TURN_FLIP_ROWS | TURN_FLIP_COLS, false}, {TURN_TRANSPOSE | TURN_SWAP_MARKS, true}},
    read_plainly,
    check_evidence};
