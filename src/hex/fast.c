#include "hex/fast.h"

#include "base/memory.h"
#include "hex/kernel.h"

#include <string.h>

// The whole runs of `stones` in which `seeds` lie.
static uint64_t spread_sideways(uint64_t seeds, uint64_t stones) {
    seeds |= ((seeds + stones) ^ stones) & stones;
    for (unsigned distance = 1; distance < 64; distance *= 2) {
        seeds |= seeds >> distance & stones;
        stones &= stones >> distance;
    }
    return seeds;
}

// Each push takes at least one stone out of `dry`, so even a spiral costs no more than its cells.
static inline void arrive(struct hex_flood *flood, size_t word, uint64_t cells) {
    const uint64_t reached = cells & flood->dry[word];
    flood->stack[flood->depth] = (uint32_t)word;
    flood->depth += (reached != 0) & (flood->arrived[word] == 0);
    flood->arrived[word] |= reached;
    flood->dry[word] ^= reached;
}

// Rows 1 to side hold the board from word 1 on; the frame round it stays zero.
static void lay_out(struct hex_flood *flood, const uint64_t *stones, size_t side, size_t width) {
    const size_t size = (side + 2) * width + 1;
    if (size > flood->capacity) {
        flood->capacity = size;
        flood->dry = reallocate(flood->dry, size, sizeof *flood->dry);
        flood->arrived = reallocate(flood->arrived, size, sizeof *flood->arrived);
        flood->stack = reallocate(flood->stack, size, sizeof *flood->stack);
    }
    memset(flood->dry, 0, size * sizeof *flood->dry);
    memset(flood->arrived, 0, size * sizeof *flood->arrived);
    flood->depth = 0;
    for (size_t row = 0; row < side; row++)
        for (size_t col = 0; col < side; col += 64)
            flood->dry[(row + 1) * width + 1 + col / 64] =
                bits_from(stones, row * side + col) & low_bits(side - col);
}

static bool joins_sides(struct hex_flood *flood, const struct board *board, enum stone player) {
    const size_t side = board->rows, width = (side + 63) / 64 + 1;
    lay_out(flood, stones_of(board, player), side, width);
    for (size_t i = 1; i <= (player == JIMMY ? width - 1 : side); i++)
        arrive(flood, player == JIMMY ? width + i : i * width + 1,
               player == JIMMY ? UINT64_MAX : 1);
    while (flood->depth > 0) {
        const size_t word = flood->stack[--flood->depth];
        const uint64_t wet =
            spread_sideways(flood->arrived[word], flood->arrived[word] | flood->dry[word]);
        flood->arrived[word] = 0;
        flood->dry[word] &= ~wet;
        if (player == JIMMY ? word > side * width
                            : wet >> (side - 1) % 64 & 1 && word % width == width - 1)
            return true;
        arrive(flood, word - width, wet | wet << 1);
        arrive(flood, word + width, wet | wet >> 1);
        if (wet & 1) {
            arrive(flood, word - 1, (uint64_t)1 << 63);
            arrive(flood, word + width - 1, (uint64_t)1 << 63);
        }
        if (wet >> 63) {
            arrive(flood, word - width + 1, 1);
            arrive(flood, word + 1, 1);
        }
    }
    return false;
}

enum stone hex_fast_solve(struct hex_flood *flood, const struct board *board, enum kernel kernel) {
    if (board->rows <= hex_kernel(kernel)->reduce_side)
        return hex_kernel(kernel)->reduce(board);
    if (joins_sides(flood, board, JIMMY))
        return JIMMY;
    return joins_sides(flood, board, CHEN) ? CHEN : EMPTY;
}

void hex_flood_free(struct hex_flood *flood) {
    free(flood->dry);
    free(flood->arrived);
    free(flood->stack);
}
