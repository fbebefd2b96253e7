// Constraints on many rows at once.
#include "base/choices.h"
#include "base/memory.h"
#include "base/sort.h"
#include "format/check.h"

#include <string.h>

static struct breach breach_at(const struct structure *structure, size_t row, const char *what) {
    const struct name *name = structure->names[0];
    struct breach breach = {structure->place.line, name->of ? name->of : name, row, ""};
    snprintf(breach.what, sizeof breach.what, "%s", what);
    return breach;
}

static int64_t member(const struct values *values, const struct name *name, size_t row) {
    return name->of ? (int64_t)string_fact(values, name, row) : *cell_at(values, name, row);
}

bool has_tuple(const struct values *values, const struct structure *structure, size_t row) {
    for (size_t i = 0; i < structure->name_count; i++)
        if (!has_value(values, structure->names[i], row))
            return false;
    return true;
}

uint64_t tuple_print(const struct values *values, const struct structure *structure, size_t row) {
    uint64_t print = 0x9e3779b97f4a7c15U;
    for (size_t i = 0; i < structure->name_count; i++)
        print = scramble(print) + (uint64_t)member(values, structure->names[i], row);
    return print;
}

// The place of the first key that equals an earlier one, or `count`.
static size_t first_repeat(const int64_t *keys, size_t count) {
    int64_t *sorted = memcpy(reallocate(NULL, count, sizeof *keys), keys, count * sizeof *keys);
    const size_t different = sort_unique(sorted, count);
    bool *met = allocate(different, sizeof *met);
    size_t place = different == count ? count : 0;
    for (; place < count && !met[count_below(sorted, different, keys[place])]; place++)
        met[count_below(sorted, different, keys[place])] = true;
    free(met);
    free(sorted);
    return place;
}

static struct breach check_distinct(const struct values *values, const struct structure *structure,
                                    struct rows rows) {
    int64_t *keys = reallocate(NULL, rows.count, sizeof *keys);
    size_t count = 0, row = rows.first;
    for (size_t i = rows.first; i < rows.first + rows.count; i++)
        if (has_tuple(values, structure, i))
            keys[count++] = (int64_t)tuple_print(values, structure, i);
    size_t repeat = first_repeat(keys, count);
    free(keys);
    if (repeat == count)
        return (struct breach){0};
    while (!has_tuple(values, structure, row) || repeat-- > 0)
        row++;
    return breach_at(structure, row, "this is there twice");
}

static struct breach check_order(const struct values *values, const struct structure *structure,
                                 struct rows rows) {
    const struct name *name = structure->names[0];
    wide before = -ENDLESS;
    for (size_t row = rows.first; row < rows.first + rows.count; row++) {
        if (!has_value(values, name, row))
            continue;
        const int64_t value = *cell_at(values, name, row);
        if (value < before + (structure->kind == INCREASING))
            return breach_at(structure, row,
                             value < before ? "this is below the one before"
                                            : "this equals the one before");
        before = value;
    }
    return (struct breach){0};
}

// The vertices are numbered from 0. Where few of them have edges, only those are.
struct edges {
    uint32_t *ends; // two for each
    size_t count, vertices;
};

static struct edges edges_of(const struct values *values, const struct structure *graph,
                             struct rows rows, struct range vertices) {
    struct edges edges = {reallocate(NULL, 2 * rows.count, sizeof *edges.ends), rows.count, 0};
    const bool few = vertices.high - vertices.low > 4 * (wide)rows.count;
    int64_t *used = reallocate(NULL, few ? 2 * rows.count : 0, sizeof *used);
    for (size_t i = 0; few && i < 2 * rows.count; i++)
        used[i] = *cell_at(values, graph->names[i % 2], rows.first + i / 2);
    edges.vertices =
        few ? sort_unique(used, 2 * rows.count) : (size_t)MAX(vertices.high - vertices.low + 1, 0);
    for (size_t i = 0; i < 2 * rows.count; i++) {
        const int64_t vertex = *cell_at(values, graph->names[i % 2], rows.first + i / 2);
        edges.ends[i] = few ? (uint32_t)count_below(used, edges.vertices, vertex)
                            : (uint32_t)(vertex - vertices.low);
    }
    free(used);
    return edges;
}

static size_t first_repeated_edge(struct edges edges, bool directed) {
    int64_t *keys = reallocate(NULL, edges.count, sizeof *keys);
    for (size_t i = 0; i < edges.count; i++) {
        const int64_t u = edges.ends[2 * i], v = edges.ends[2 * i + 1];
        keys[i] =
            directed || u < v ? u * (int64_t)edges.vertices + v : v * (int64_t)edges.vertices + u;
    }
    const size_t repeat = first_repeat(keys, edges.count);
    free(keys);
    return repeat;
}

// Returns the first edge that closes a cycle, whatever the directions; or their count.
static size_t join_all(struct edges edges, size_t *joins) {
    int32_t *parents = memset(reallocate(NULL, edges.vertices, sizeof *parents), -1,
                              edges.vertices * sizeof *parents);
    enum { AHEAD = 16 };
    size_t closing = edges.count;
    for (size_t i = 0; i < edges.count; i++) {
        for (size_t end = 0; end < 2 && i + AHEAD < edges.count; end++)
            __builtin_prefetch(&parents[edges.ends[2 * (i + AHEAD) + end]]);
        // A root holds minus the size of its tree.
        int32_t roots[2];
        for (size_t end = 0; end < 2; end++)
            for (roots[end] = (int32_t)edges.ends[2 * i + end]; parents[roots[end]] >= 0;)
                roots[end] = parents[roots[end]];
        const size_t larger = parents[roots[1]] < parents[roots[0]];
        if (roots[0] == roots[1]) {
            closing = MIN(closing, i);
            continue;
        }
        parents[roots[larger]] += parents[roots[!larger]];
        parents[roots[!larger]] = roots[larger];
        ++*joins;
    }
    free(parents);
    return closing;
}

// Takes away vertices that no edge leads to. Returns an edge on a cycle, or their count.
static size_t edge_on_directed_cycle(struct edges edges) {
    uint32_t *entering = allocate(edges.vertices, sizeof *entering),
             *stack = allocate(edges.vertices, sizeof *stack);
    uint32_t *first = allocate(edges.vertices, sizeof *first),
             *next = allocate(edges.count, sizeof *next);
    for (uint32_t i = 0; i < edges.count; i++) {
        entering[edges.ends[2 * i + 1]]++;
        next[i] = first[edges.ends[2 * i]];
        first[edges.ends[2 * i]] = i + 1;
    }
    size_t height = 0, found = edges.count;
    for (uint32_t vertex = 0; vertex < edges.vertices; vertex++)
        if (entering[vertex] == 0)
            stack[height++] = vertex;
    while (height > 0)
        for (uint32_t edge = first[stack[--height]]; edge > 0; edge = next[edge - 1])
            if (--entering[edges.ends[2 * edge - 1]] == 0)
                stack[height++] = edges.ends[2 * edge - 1];
    // Each vertex that is left has an edge from another. Walking back along those ends in a cycle.
    for (uint32_t i = 0; i < edges.count; i++)
        if (entering[edges.ends[2 * i]] > 0)
            found = first[edges.ends[2 * i + 1]] = i;
    for (size_t steps = 0; found < edges.count && steps < edges.vertices; steps++)
        found = first[edges.ends[2 * found]];
    free(entering);
    free(stack);
    free(first);
    free(next);
    return found;
}

static const char *graph_fault(struct edges edges, struct graph_terms terms, wide vertices,
                               size_t *edge) {
    for (*edge = 0; (terms.simple || terms.acyclic) && *edge < edges.count; ++*edge)
        if (edges.ends[2 * *edge] == edges.ends[2 * *edge + 1])
            return "this edge is a loop";
    if (terms.simple && (*edge = first_repeated_edge(edges, terms.directed)) < edges.count)
        return "this edge is there twice";
    size_t joins = 0;
    const bool is_forest = terms.acyclic && !terms.directed;
    *edge = terms.connected || is_forest ? join_all(edges, &joins) : edges.count;
    if (terms.acyclic && !is_forest)
        *edge = edge_on_directed_cycle(edges);
    if (terms.acyclic && *edge < edges.count)
        return "this edge is on a cycle";
    *edge = edges.count - 1;
    return terms.connected && (wide)joins < vertices - 1
               ? "the edges up to here do not join all vertices"
               : NULL;
}

struct breach check_structure(const struct values *values, const struct structure *structure,
                              struct rows rows, struct range vertices) {
    if (structure->kind != GRAPH)
        return (structure->kind == SORTED || structure->kind == INCREASING
                    ? check_order
                    : check_distinct)(values, structure, rows);
    const struct edges edges = edges_of(values, structure, rows, vertices);
    size_t edge = 0;
    const char *fault =
        graph_fault(edges, structure->graph, vertices.high - vertices.low + 1, &edge);
    free(edges.ends);
    if (structure->graph.tree && vertices.high < vertices.low)
        fault = "there is no vertex";
    struct breach breach =
        fault ? breach_at(structure, rows.first + edge, fault) : (struct breach){0};
    breach.name = rows.count > 0 ? breach.name : NULL;
    return breach;
}
