#include "mine/layout.h"

#include "base/memory.h"

static void flood(struct layout *layout, size_t start) {
    const int32_t region = (int32_t)layout->region_count++;
    int32_t *labels = layout->labels;
    size_t queued = 0;
    labels[start] = region;
    layout->queue[queued++] = (uint32_t)start;
    for (size_t next = 0; next < queued; next++)
        for (size_t i = 0; i < COUNT_OF(layout->neighbours); i++) {
            const ptrdiff_t cell = (ptrdiff_t)layout->queue[next] + layout->neighbours[i];
            if (labels[cell] == LABEL_UNSEEN_BLANK) {
                labels[cell] = region;
                layout->queue[queued++] = (uint32_t)cell;
            }
        }
}

static void mark_mine(struct layout *layout, size_t cell) {
    int32_t *at = layout->labels + cell;
    *at = LABEL_MINE;
    for (size_t i = 0; i < COUNT_OF(layout->neighbours); i++) {
        int32_t *label = at + layout->neighbours[i];
        *label = *label == LABEL_UNSEEN_BLANK ? LABEL_NUMBER : *label;
    }
}

void layout_build(struct layout *layout, const struct board *board) {
    layout->width = (size_t)board->cols + 2;
    layout->size = ((size_t)board->rows + 2) * layout->width;
    if (layout->size > layout->capacity) {
        layout->capacity = layout->size;
        layout->labels = reallocate(layout->labels, layout->size, sizeof *layout->labels);
        layout->queue = reallocate(layout->queue, layout->size, sizeof *layout->queue);
    }
    size_t count = 0;
    for (ptrdiff_t row = -1; row <= 1; row++)
        for (ptrdiff_t col = -1; col <= 1; col++)
            if (row || col)
                layout->neighbours[count++] = row * (ptrdiff_t)layout->width + col;

    int32_t *label = layout->labels;
    for (int64_t row = -1; row <= board->rows; row++)
        for (int64_t col = -1; col <= board->cols; col++)
            *label++ = board_holds(board, row, col) ? LABEL_UNSEEN_BLANK : LABEL_OUTSIDE;
    for (size_t row = 0; row < board->rows; row++)
        for (size_t col = 0; col < board->cols; col += 64) {
            uint64_t mines = bits_from(board->planes[0], row * board->stride + col);
            for (mines &= low_bits(board->cols - col); mines; mines &= mines - 1)
                mark_mine(layout, layout_cell(layout, row, col + lowest_bit(mines)));
        }
    layout->region_count = 0;
    for (size_t cell = 0; cell < layout->size; cell++)
        if (layout->labels[cell] == LABEL_UNSEEN_BLANK)
            flood(layout, cell);
}

void layout_free(struct layout *layout) {
    free(layout->labels);
    free(layout->queue);
}

struct borders layout_borders(const struct layout *layout, size_t number_cell) {
    // As unsigned, every label that is no region is larger than all that are.
    uint32_t first = UINT32_MAX;
    int32_t last = -1;
    for (size_t i = 0; i < COUNT_OF(layout->neighbours); i++) {
        const int32_t label = layout->labels[(ptrdiff_t)number_cell + layout->neighbours[i]];
        first = MIN(first, (uint32_t)label);
        last = MAX(last, label);
    }
    if (last < 0)
        return (struct borders){0};
    return (struct borders){first == (uint32_t)last ? 1 : 2, {first, (uint32_t)last}};
}

uint32_t layout_mines_around(const struct layout *layout, size_t cell) {
    uint32_t count = 0;
    for (size_t i = 0; i < COUNT_OF(layout->neighbours); i++)
        count += layout->labels[(ptrdiff_t)cell + layout->neighbours[i]] == LABEL_MINE;
    return count;
}

size_t layout_next_shared(const struct layout *layout, size_t cell) {
    while (layout->region_count > 1 && ++cell < layout->size)
        if (layout->labels[cell] == LABEL_NUMBER && layout_borders(layout, cell).count == 2)
            return cell;
    return 0;
}
