// The fast solver: a kernel's reduction where that reaches, else a flood fill a word at a time.
#pragma once

#include "base/cpu.h"
#include "hex/board.h"

// Zeroed, it is ready.
struct hex_flood {
    uint64_t *dry;     // the player's stones not reached yet, each row in words of its own
    uint64_t *arrived; // stones reached, whose neighbours are not; such a word is on the stack
    uint32_t *stack;
    size_t depth, capacity;
};

enum stone hex_fast_solve(struct hex_flood *flood, const struct board *board, enum kernel kernel);
void hex_flood_free(struct hex_flood *flood);
