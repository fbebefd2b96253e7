#include "fuzz/target.h"

// 0 is in every sample.
static uint64_t ticket;

bool is_sampled(uint32_t odds) {
    return ticket % odds == 0;
}

void decode_board(const uint8_t *bytes, size_t size, struct board *board) {
    struct choices choices = choices_from_bytes(bytes, size);
    if (target.draw) {
        target.draw(&choices, board);
        return;
    }
    struct board_request request = target.boards;
    request.set = choose_one_in(&choices, 4) ? BOARDS_CONTEST : BOARDS_ALL;
    generate_board(fuzzed.game, &request, &choices, board);
}

const char *check_input(const uint8_t *bytes, size_t size) {
    if (target.check_bytes)
        return target.check_bytes(bytes, size);
    struct board board = {0};
    decode_board(bytes, size, &board);
    const char *fault = target.check_board(&board);
    board_free(&board);
    return fault;
}

const char *check_input_quickly(const uint8_t *bytes, size_t size) {
    ticket = size;
    for (size_t i = 0; i < size; i++)
        ticket = 257 * ticket + bytes[i];
    ticket = scramble(ticket);
    return check_input(bytes, size);
}
