#include "mine/regions.h"

#include "base/memory.h"

#include <string.h>

void regions_prepare(struct regions *regions, const struct board *board) {
    regions->run_count = regions->join_count = regions->bridge_count = 0;
    if (board->rows == regions->rows && board->cols == regions->cols)
        return;
    regions->rows = board->rows;
    regions->cols = board->cols;
    const size_t total = board->words + 2 * board->margin;
    if (total > regions->plane_capacity) {
        regions->plane_capacity = total;
        regions->blank = reallocate(regions->blank, total, sizeof(uint64_t));
        regions->cells = reallocate(regions->cells, total, sizeof(uint64_t));
        regions->starts = reallocate(regions->starts, total, sizeof(uint64_t));
        regions->runs_before = reallocate(regions->runs_before, total, sizeof(uint32_t));
    }
    const size_t margin_bytes = board->margin * sizeof(uint64_t);
    const size_t past_end = board->margin + board->words;
    memset(regions->blank, 0, margin_bytes);
    memset(regions->blank + past_end, 0, margin_bytes);
    memset(regions->cells + past_end, 0, margin_bytes);

    uint64_t *cells = regions->cells + board->margin;
    const size_t bits = board->rows * board->stride;
    memset(cells, 0xff, board->words * sizeof(uint64_t));
    cells[board->words - 1] = low_bits(bits - (board->words - 1) * 64);
    for (size_t guard = board->cols; guard < bits; guard += board->stride)
        clear_bit(cells, guard);
}

void regions_reserve(struct regions *regions, size_t runs, size_t bridges) {
    if (regions->run_count + runs > regions->run_capacity) {
        regions->links = reserve(regions->links, &regions->run_capacity, regions->run_count + runs,
                                 sizeof *regions->links);
        regions->vertices = reallocate(regions->vertices, regions->run_capacity, sizeof(uint32_t));
        regions->loops = reallocate(regions->loops, regions->run_capacity, 1);
    }
    regions->edges = reserve(regions->edges, &regions->edge_capacity,
                             regions->bridge_count + bridges, sizeof *regions->edges);
}

void regions_free(struct regions *regions) {
    free(regions->blank);
    free(regions->cells);
    free(regions->starts);
    free(regions->runs_before);
    free(regions->links);
    free(regions->vertices);
    free(regions->loops);
    free(regions->edges);
}
