// The graph of a board's regions, and the memory that finding it takes. Zeroed, it is ready.
#pragma once

#include "grid/board.h"
#include "mine/graph/chomp.h"

struct regions {
    struct chomp_graph graph;
    uint32_t lone_parity; // of the numbers that border no region

    // Planes laid out like the board's, margins included. Positions count from their first word.
    uint64_t *blank;
    uint64_t *near;        // on the board and not blank: a number or a mine
    uint64_t *starts;      // the first cell of each run of blanks
    uint32_t *runs_before; // for each word
    size_t plane_capacity;

    // Runs are numbered in reading order.
    uint32_t *links;      // to an earlier run of the same region, or itself; at last, its region
    uint64_t *odd_before; // a bit a run: the parity of the numbers that earlier runs own
    uint8_t *loops;
    size_t run_count, run_capacity;

    struct chomp_edge *edges; // until the regions are known, `a` is the position of a bridge
    size_t bridge_count, edge_capacity;
};

// Clears the margins and sets `near` to the board's cells.
void regions_prepare(struct regions *regions, const struct board *board);

// Room for so many more runs and bridges.
void regions_reserve(struct regions *regions, size_t runs, size_t bridges);

void regions_free(struct regions *regions);
