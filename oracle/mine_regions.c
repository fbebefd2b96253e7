// The board as a graph: a region is a vertex, a hidden number that borders one region a loop, and
// one that borders two an edge. A hidden number that borders none is a game of value 1 by itself.
#include "allocate.h"
#include "graph_sum.h"
#include "mine_rules.h"

#include <stdlib.h>

enum { NO_REGION = 0 };

struct region_graph {
    uint32_t *region_of; // by cell; hidden blanks have a region, counted from 1
    uint32_t region_count;
    bool *has_loop; // by region, from 0; two loops cancel
    struct oracle_edge *edges;
    size_t edge_count, edge_capacity;
    size_t lone_numbers;
};

static bool is_unlabelled_blank(const struct mine_grid *grid, const struct region_graph *graph,
                                size_t row, size_t col) {
    const size_t cell = row * grid->cols + col;
    return grid->cells[cell] == ORACLE_HIDDEN && graph->region_of[cell] == NO_REGION &&
           oracle_mine_is_blank(grid, row, col);
}

static void fill_region(const struct mine_grid *grid, struct region_graph *graph,
                        struct mine_place *stack, size_t row, size_t col) {
    const uint32_t region = ++graph->region_count;
    size_t waiting = 0;
    graph->region_of[row * grid->cols + col] = region;
    stack[waiting++] = (struct mine_place){(uint32_t)row, (uint32_t)col};
    while (waiting > 0) {
        const struct mine_place blank = stack[--waiting];
        const struct mine_box box = oracle_mine_around(grid, blank.row, blank.col);
        for (size_t r = box.top; r <= box.bottom; r++) {
            for (size_t c = box.left; c <= box.right; c++) {
                if (!is_unlabelled_blank(grid, graph, r, c))
                    continue;
                graph->region_of[r * grid->cols + c] = region;
                stack[waiting++] = (struct mine_place){(uint32_t)r, (uint32_t)c};
            }
        }
    }
}

static void add_edge(struct region_graph *graph, size_t a, size_t b) {
    if (graph->edge_count == graph->edge_capacity) {
        graph->edge_capacity = 2 * graph->edge_capacity + 4;
        graph->edges = oracle_reallocate(graph->edges, graph->edge_capacity, sizeof *graph->edges);
    }
    graph->edges[graph->edge_count++] = (struct oracle_edge){a, b};
}

// No number borders three regions, so the lowest and the highest are all that it borders.
static void add_number(const struct mine_grid *grid, struct region_graph *graph, size_t row,
                       size_t col) {
    uint32_t lowest = UINT32_MAX, highest = NO_REGION;
    const struct mine_box box = oracle_mine_around(grid, row, col);
    for (size_t r = box.top; r <= box.bottom; r++) {
        for (size_t c = box.left; c <= box.right; c++) {
            const uint32_t region = graph->region_of[r * grid->cols + c];
            if (region == NO_REGION)
                continue;
            lowest = region < lowest ? region : lowest;
            highest = region > highest ? region : highest;
        }
    }
    if (highest == NO_REGION)
        graph->lone_numbers++;
    else if (lowest == highest)
        graph->has_loop[lowest - 1] = !graph->has_loop[lowest - 1];
    else
        add_edge(graph, lowest - 1, highest - 1);
}

int32_t oracle_mine_regions(const uint8_t *cells, size_t rows, size_t cols,
                            uint64_t max_positions) {
    const struct mine_grid grid = {cells, rows, cols};
    struct region_graph graph = {0};

    graph.region_of = oracle_allocate_zeroed(rows * cols, sizeof *graph.region_of);
    struct mine_place *stack = oracle_allocate(rows * cols, sizeof *stack);
    for (size_t row = 0; row < rows; row++)
        for (size_t col = 0; col < cols; col++)
            if (is_unlabelled_blank(&grid, &graph, row, col))
                fill_region(&grid, &graph, stack, row, col);
    free(stack);

    graph.has_loop = oracle_allocate_zeroed((size_t)graph.region_count + 1, sizeof(bool));
    for (size_t row = 0; row < rows; row++)
        for (size_t col = 0; col < cols; col++)
            if (cells[row * cols + col] == ORACLE_HIDDEN &&
                graph.region_of[row * cols + col] == NO_REGION)
                add_number(&grid, &graph, row, col);
    free(graph.region_of);

    const int32_t value = oracle_graph_sum(graph.region_count, graph.has_loop, graph.edges,
                                           graph.edge_count, max_positions);
    free(graph.has_loop);
    free(graph.edges);
    return value < 0 ? ORACLE_OUT_OF_REACH : value ^ (int32_t)(graph.lone_numbers % 2);
}
