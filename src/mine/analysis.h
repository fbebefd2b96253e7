// Why a Mine board has its value: its independent parts, and a winning click.
#pragma once

#include "grid/game.h"
#include "mine/layout.h"

// Regions that shared numbers join, with all the numbers that border them.
struct part {
    uint32_t first_region, region_count; // a span of `regions_by_part`
    size_t first_shared, shared_count;   // a span of `shared_by_part`
    size_t own_numbers;                  // those that border one region only
    int32_t value;                       // or UNDECIDED
};

struct analysis {
    struct layout layout;
    struct part *parts;
    size_t part_count;
    uint32_t *regions_by_part;
    size_t *shared_by_part; // cells
    size_t shared_count, lone_numbers;

    int32_t value; // or UNDECIDED
    int32_t editorial_value;
    size_t click; // a cell that leaves value 0; 0 if there is none, or none was found in time
};

void mine_analyse(struct analysis *analysis, const struct board *board, struct budget budget);
void analysis_free(struct analysis *analysis);
