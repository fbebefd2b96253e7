#include "graph_sum.h"

#include "allocate.h"

#include <stdlib.h>

enum { BARE_VERTEX_VALUE = 1, LOOPED_VERTEX_VALUE = 2 };

#define END_OF_LIST SIZE_MAX

struct vertex {
    size_t parent; // leads to the root, the vertex that stands for the component
    size_t number; // within the component, from 0
    // In a root: the size of the component, and the head of the list of its edges and loops.
    size_t vertex_count, edge_count, first_edge;
};

struct listed_edge {
    struct oracle_edge ends; // by their numbers within the component
    size_t next;
};

struct components {
    struct vertex *vertices;
    struct listed_edge *edges;
    size_t edge_count;
};

static int compare_edges(const void *left, const void *right) {
    const struct oracle_edge *x = left, *y = right;
    if (x->a != y->a)
        return (x->a > y->a) - (x->a < y->a);
    return (x->b > y->b) - (x->b < y->b);
}

// Returns how many edges are left.
static size_t cancel_parallel_pairs(struct oracle_edge *edges, size_t count) {
    if (count < 2)
        return count;
    qsort(edges, count, sizeof *edges, compare_edges);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (kept > 0 && compare_edges(&edges[kept - 1], &edges[i]) == 0)
            kept--;
        else
            edges[kept++] = edges[i];
    }
    return kept;
}

static size_t root_of(struct vertex *vertices, size_t v) {
    while (vertices[v].parent != v) {
        vertices[v].parent = vertices[vertices[v].parent].parent;
        v = vertices[v].parent;
    }
    return v;
}

static void list_edge(struct components *all, size_t a, size_t b) {
    struct vertex *root = &all->vertices[root_of(all->vertices, a)];
    all->edges[all->edge_count] =
        (struct listed_edge){{all->vertices[a].number, all->vertices[b].number}, root->first_edge};
    root->first_edge = all->edge_count++;
    root->edge_count++;
}

static struct components split(size_t vertex_count, const bool *has_loop,
                               const struct oracle_edge *edges, size_t edge_count) {
    struct vertex *vertices = oracle_allocate(vertex_count, sizeof *vertices);
    for (size_t v = 0; v < vertex_count; v++)
        vertices[v] = (struct vertex){.parent = v, .first_edge = END_OF_LIST};
    for (size_t i = 0; i < edge_count; i++) {
        const size_t root = root_of(vertices, edges[i].a);
        vertices[root_of(vertices, edges[i].b)].parent = root;
    }

    struct components all = {.vertices = vertices};
    all.edges = oracle_allocate(vertex_count + edge_count, sizeof *all.edges);
    for (size_t v = 0; v < vertex_count; v++) {
        vertices[v].number = vertices[root_of(vertices, v)].vertex_count++;
        if (has_loop[v])
            list_edge(&all, v, v);
    }
    for (size_t i = 0; i < edge_count; i++)
        list_edge(&all, edges[i].a, edges[i].b);
    return all;
}

static int32_t component_value(const struct components *all, const struct vertex *root,
                               uint64_t *positions_left) {
    if (root->vertex_count == 1)
        return root->edge_count == 0 ? BARE_VERTEX_VALUE : LOOPED_VERTEX_VALUE;
    struct oracle_edge edges[ORACLE_GRAPH_MAX_PIECES];
    size_t count = 0;
    for (size_t i = root->first_edge; i != END_OF_LIST; i = all->edges[i].next)
        edges[count++] = all->edges[i].ends;
    return oracle_graph_value(root->vertex_count, edges, count, positions_left);
}

static int32_t sum(const struct components *all, size_t vertex_count, uint64_t positions_left) {
    // One hopeless component makes it pointless to search the others.
    for (size_t v = 0; v < vertex_count; v++) {
        const struct vertex *root = &all->vertices[v];
        if (root->vertex_count > 1 &&
            !oracle_graph_may_fit(root->vertex_count, root->edge_count, positions_left))
            return -1;
    }
    int32_t total = 0;
    for (size_t v = 0; v < vertex_count; v++) {
        if (all->vertices[v].parent != v)
            continue;
        const int32_t value = component_value(all, &all->vertices[v], &positions_left);
        if (value < 0)
            return -1;
        total ^= value;
    }
    return total;
}

int32_t oracle_graph_sum(size_t vertex_count, const bool *has_loop, struct oracle_edge *edges,
                         size_t edge_count, uint64_t max_positions) {
    if (vertex_count == 0)
        return 0;
    edge_count = cancel_parallel_pairs(edges, edge_count);
    const struct components all = split(vertex_count, has_loop, edges, edge_count);
    const int32_t value = sum(&all, vertex_count, max_positions);
    free(all.vertices);
    free(all.edges);
    return value;
}
