// A fuzz target is one property (a file such as differential.c) linked with one subject (mine.c).
#pragma once

#include "fuzz/plain_reader.h"
#include "grid/generate.h"

// A check returns what is wrong, in words that do not depend on the input, or NULL.
struct target {
    const char *name;

    // Either the bytes are choices that draw a board, by the generator unless `draw` is given,
    struct board_request boards;
    void (*draw)(struct choices *choices, struct board *board);
    const char *(*check_board)(const struct board *board);

    // or they are checked as they are, and `show` draws them.
    const char *(*check_bytes)(const uint8_t *bytes, size_t size);
    void (*show)(FILE *out, const uint8_t *bytes, size_t size);
};

struct symmetry {
    unsigned turns;     // for board_turn
    bool swaps_players; // answers 1 and 2 change places
};

struct fuzzed {
    const char *name;
    // The rest is for a game.
    const struct game *game;
    struct symmetry symmetries[2];
    bool (*read_plainly)(struct plain_reader *reader, struct board *board);
    // Holds what `explain` shows to the oracles' rules.
    const char *(*check_evidence)(const struct board *board, int32_t answer);
};

extern const struct target target;
extern const struct fuzzed fuzzed;

void decode_board(const uint8_t *bytes, size_t size, struct board *board);
const char *check_input(const uint8_t *bytes, size_t size);

// For an engine: the same, but slow checks are made on a sample of the inputs.
const char *check_input_quickly(const uint8_t *bytes, size_t size);
// Whether this input is in a sample of one in `odds`. Its bytes alone decide.
bool is_sampled(uint32_t odds);

// Printing, parsing and drawing cost far more for each cell than solving does.
static inline bool gets_slow_checks(const struct board *board) {
    return board_cells(board) <= 64 || is_sampled(8);
}

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
