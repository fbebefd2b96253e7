// The full game tree. A position is the set of safe cells still hidden, one bit a cell.
#include "allocate.h"
#include "mex.h"
#include "mine.h"

#include <stdlib.h>
#include <string.h>

struct game_tree {
    size_t safe_count;
    size_t safe_cells[ORACLE_MINIMAX_MAX_SAFE_CELLS];
    uint32_t opens[ORACLE_MINIMAX_MAX_SAFE_CELLS]; // the set that a click on each of them opens
    uint8_t *value_plus_one;                       // by position; 0 until it has been seen
};

// Tries each click on a copy of the board. A blank stays hidden only while its whole region does,
// so the same click made later opens whatever is left of the same set.
static void try_each_click(struct game_tree *tree, const uint8_t *cells, size_t rows, size_t cols) {
    uint8_t *copy = oracle_allocate(rows * cols, sizeof *copy);
    memcpy(copy, cells, rows * cols);
    for (size_t i = 0; i < tree->safe_count; i++) {
        oracle_mine_click(copy, rows, cols, tree->safe_cells[i] / cols, tree->safe_cells[i] % cols);
        for (size_t j = 0; j < tree->safe_count; j++) {
            if (copy[tree->safe_cells[j]] == ORACLE_OPEN)
                tree->opens[i] |= UINT32_C(1) << j;
            copy[tree->safe_cells[j]] = ORACLE_HIDDEN;
        }
    }
    free(copy);
}

// Recurses once a click, so no deeper than there are safe cells.
static void search(const struct game_tree *tree, uint32_t hidden) {
    uint64_t reachable_values = 0;
    for (uint32_t untried = hidden; untried != 0; untried &= untried - 1) {
        const uint32_t next = hidden & ~tree->opens[__builtin_ctz(untried)];
        if (tree->value_plus_one[next] == 0)
            search(tree, next);
        reachable_values |= UINT64_C(1) << (tree->value_plus_one[next] - 1);
    }
    tree->value_plus_one[hidden] = (uint8_t)(oracle_mex(reachable_values) + 1);
}

int32_t oracle_mine_minimax(const uint8_t *cells, size_t rows, size_t cols) {
    struct game_tree tree = {0};
    for (size_t cell = 0; cell < rows * cols; cell++) {
        if (cells[cell] != ORACLE_HIDDEN)
            continue;
        if (tree.safe_count == ORACLE_MINIMAX_MAX_SAFE_CELLS)
            return ORACLE_OUT_OF_REACH;
        tree.safe_cells[tree.safe_count++] = cell;
    }
    try_each_click(&tree, cells, rows, cols);

    const uint32_t all_hidden = (UINT32_C(1) << tree.safe_count) - 1;
    tree.value_plus_one = oracle_allocate_zeroed((size_t)all_hidden + 1, sizeof(uint8_t));
    search(&tree, all_hidden);
    const int32_t value = tree.value_plus_one[all_hidden] - 1;
    free(tree.value_plus_one);
    return value;
}
