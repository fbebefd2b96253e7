// The graph of a board's regions, and the memory that finding it takes. Zeroed, it is ready.
#pragma once

#include "grid/board.h"
#include "mine/graph/chomp.h"

struct regions {
    struct chomp_graph graph; // of the regions that have a bridge
    uint32_t value_of_rest;   // the other regions, and the numbers that border none

    // Planes laid out like the board's, margins included. Positions count from their first word.
    uint64_t *blank;
    uint64_t *cells;       // those on the board
    uint64_t *starts;      // the first cell of each run of blanks
    uint32_t *runs_before; // for each word
    size_t plane_capacity;
    uint32_t rows, cols; // that `cells` and the margins stand ready for

    // Runs are numbered in reading order.
    uint32_t *links;    // to an earlier run of the same region, or itself
    uint32_t *vertices; // at a region's first run
    uint8_t *loops;     // for each vertex
    size_t run_count, run_capacity;
    size_t join_count; // so many fewer regions than runs

    struct chomp_edge *edges; // until the regions are known, `a` is the position of a bridge
    size_t bridge_count, edge_capacity;
};

// Clears the margins and sets `cells`.
void regions_prepare(struct regions *regions, const struct board *board);

// Room for so many more runs and bridges.
void regions_reserve(struct regions *regions, size_t runs, size_t bridges);

void regions_free(struct regions *regions);
