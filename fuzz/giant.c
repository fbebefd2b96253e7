// Graphs of over 65,536 vertices, built from parts whose values are known without a search.
#include "base/memory.h"
#include "fuzz/target.h"
#include "mine/graph/chomp.h"
#include "oracle/graph.h"

enum { LEAST_VERTICES = 1 << 16, MOST_SMALL = 5, POSITIONS = 1 << 16 };

enum bulk { COPIES, BIPARTITE, PAIR, BULK_KINDS };

struct giant {
    enum bulk bulk;
    uint32_t vertex_count;
    size_t edge_count;
    uint8_t *loops;
    struct chomp_edge *edges;
    int32_t value;
};

// Returns its value, by plain search. It is connected, and may have odd cycles.
static int32_t add_small(struct giant *giant, struct choices choices) {
    struct oracle_edge edges[3 * MOST_SMALL];
    const uint32_t size = choose_between(&choices, 1, MOST_SMALL), first = giant->vertex_count;
    size_t count = 0;
    for (uint32_t vertex = 0; vertex < size; vertex++) {
        if (vertex > 0)
            edges[count++] = (struct oracle_edge){choose(&choices, vertex), vertex};
        if (choose_one_in(&choices, 2))
            edges[count++] = (struct oracle_edge){choose(&choices, vertex + 1), vertex};
    }
    for (size_t i = 0; i < count; i++)
        if (edges[i].a == edges[i].b)
            giant->loops[first + edges[i].a] ^= 1;
        else
            giant->edges[giant->edge_count++] =
                (struct chomp_edge){first + (uint32_t)edges[i].a, first + (uint32_t)edges[i].b};
    giant->vertex_count += size;
    uint64_t positions = POSITIONS;
    return oracle_graph_value(size, edges, count, &positions);
}

// One small graph again and again. Only the first is searched.
static void add_copies(struct giant *giant, uint32_t vertices, struct choices choices) {
    const struct giant before = *giant;
    const int32_t value = add_small(giant, choices);
    const uint32_t size = giant->vertex_count - before.vertex_count;
    const size_t edges = giant->edge_count - before.edge_count;
    const uint32_t copies = vertices / size + 1;
    for (uint32_t i = size; i < copies * size; i++, giant->vertex_count++)
        giant->loops[giant->vertex_count] = giant->loops[giant->vertex_count - size];
    for (size_t i = edges; i < copies * edges; i++) {
        const struct chomp_edge edge = giant->edges[giant->edge_count - edges];
        giant->edges[giant->edge_count++] = (struct chomp_edge){edge.a + size, edge.b + size};
    }
    giant->value ^= copies % 2 ? value : 0;
}

// A path, a star, a tree, a ladder or one huge block: edges join only even and odd vertices.
static void add_bipartite(struct giant *giant, uint32_t vertices, struct choices choices) {
    const uint32_t reach = 1U << choose(&choices, 17), first = giant->vertex_count;
    const bool is_star = choose_one_in(&choices, 4);
    const uint32_t cycle_odds = 1U << choose(&choices, 20);
    struct choices endless = choices_fork(&choices);
    for (uint32_t vertex = 1; vertex < vertices; vertex++) {
        const uint32_t choices_back = MIN(reach, (vertex + 1) / 2);
        const uint32_t parent =
            is_star ? 1 - vertex % 2 : vertex - 1 - 2 * choose(&endless, choices_back);
        const uint32_t other = vertex - 1 - 2 * choose(&endless, choices_back);
        giant->edges[giant->edge_count++] = (struct chomp_edge){first + parent, first + vertex};
        // An edge given twice would cancel, and could cut the graph in two.
        if (choose_one_in(&endless, cycle_odds) && other != parent)
            giant->edges[giant->edge_count++] = (struct chomp_edge){first + other, first + vertex};
    }
    giant->vertex_count += vertices;
}

// A small graph before the bulk and one after it, which has the highest numbers.
static struct giant decode(const uint8_t *bytes, size_t size) {
    struct choices choices = choices_from_bytes(bytes, size);
    struct giant giant = {.bulk = (enum bulk)choose(&choices, BULK_KINDS)};
    const uint32_t least = (uint32_t)LEAST_VERTICES << choose(&choices, 2);
    const uint32_t vertices = least + choose(&choices, 256);
    const size_t room = 2 * (size_t)vertices + 4 * (size_t)MOST_SMALL;
    giant.loops = allocate(room, 1);
    giant.edges = allocate(2 * room, sizeof *giant.edges);
    giant.value = add_small(&giant, choices_fork(&choices));
    const struct choices last = choices_fork(&choices);
    const size_t edges_before = giant.edge_count;
    if (giant.bulk == COPIES) {
        add_copies(&giant, vertices, choices);
    } else if (giant.bulk == BIPARTITE) {
        add_bipartite(&giant, vertices, choices);
        giant.value ^= (int32_t)(vertices % 2 + (giant.edge_count - edges_before) % 2 * 2);
    }
    // Two of a kind on one vertex cancel, though each has a loop and so no formula.
    for (size_t copy = 0; giant.bulk == PAIR && copy < 2; copy++) {
        giant.edges[giant.edge_count++] = (struct chomp_edge){0, giant.vertex_count};
        add_bipartite(&giant, vertices, choices);
        giant.loops[giant.vertex_count - 1] = 1;
    }
    giant.value ^= add_small(&giant, last);
    return giant;
}

static void giant_free(struct giant *giant) {
    free(giant->loops);
    free(giant->edges);
}

static const char *check(const uint8_t *bytes, size_t size) {
    struct giant giant = decode(bytes, size);
    const struct chomp_graph graph = {giant.vertex_count, giant.loops, giant.edge_count,
                                      giant.edges};
    struct chomp *solver = chomp_new((struct chomp_options){.always_search = size % 2});
    const struct budget budget = {.positions = POSITIONS};
    const int32_t value = chomp_value(solver, &graph, budget);
    chomp_free(solver);
    giant_free(&giant);
    if (value == CHOMP_UNDECIDED)
        return "it gives up on a graph that needs no search";
    return value == giant.value ? NULL : "the value is not that of the parts";
}

static void show(FILE *out, const uint8_t *bytes, size_t size) {
    static const char *const bulks[] = {[COPIES] = "copies of one small graph",
                                        [BIPARTITE] = "one bipartite graph",
                                        [PAIR] = "two equal graphs on one vertex"};
    struct giant giant = decode(bytes, size);
    fprintf(out, "\n%u vertices and %zu edges, mostly %s; the value is %d\n\n", giant.vertex_count,
            giant.edge_count, bulks[giant.bulk], giant.value);
    giant_free(&giant);
}

const struct target target = {.name = "giant", .check_bytes = check, .show = show};
