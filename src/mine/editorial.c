// The published method: each region with its border is a heap, and so is each other number.
#include "base/memory.h"
#include "mine/layout.h"

// A move takes one stone or the whole heap.
static int32_t heap_value(size_t stones) {
    return stones % 2 ? 1 : 2;
}

int32_t mine_editorial(struct layout *layout, const struct board *board) {
    layout_build(layout, board);
    uint32_t *border_sizes = allocate(layout->region_count, sizeof *border_sizes);
    int32_t value = 0;
    for (size_t cell = 0; cell < layout->size; cell++) {
        if (layout->labels[cell] != LABEL_NUMBER)
            continue;
        const struct borders borders = layout_borders(layout, cell);
        if (borders.count == 0)
            value ^= heap_value(1);
        else
            border_sizes[borders.regions[0]]++;
    }
    for (size_t region = 0; region < layout->region_count; region++)
        value ^= heap_value(border_sizes[region] + 1);
    free(border_sizes);
    return value;
}
