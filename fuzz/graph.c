// Graph chomp with all its reductions gives the value of plain search; and where plain search does
// not reach, a value that does not depend on how the graph is written down.
#include "oracle/graph.h"

#include "base/memory.h"
#include "fuzz/target.h"
#include "mine/graph/chomp.h"

enum { MOST_VERTICES = 400, MOST_EDGES = 800, PLAIN_POSITIONS = 1 << 13, POSITIONS = 1 << 13 };

struct graph {
    uint32_t vertex_count;
    size_t edge_count;
    uint8_t loops[MOST_VERTICES];
    struct chomp_edge edges[MOST_EDGES];
};

static void add_edge(struct graph *graph, uint32_t a, uint32_t b) {
    if (a == b)
        graph->loops[a] ^= 1;
    else if (graph->edge_count < MOST_EDGES)
        graph->edges[graph->edge_count++] = (struct chomp_edge){a, b};
}

// A copy of the last few vertices, joined to the rest as they are: the stuff of symmetries.
static void add_twin(struct graph *graph, uint32_t size) {
    const uint32_t first = graph->vertex_count - size;
    for (uint32_t i = 0; i < size; i++)
        graph->loops[graph->vertex_count++] = graph->loops[first + i];
    for (size_t i = 0, count = graph->edge_count; i < count; i++) {
        const struct chomp_edge edge = graph->edges[i];
        if (MAX(edge.a, edge.b) >= first)
            add_edge(graph, edge.a + (edge.a >= first) * size, edge.b + (edge.b >= first) * size);
    }
}

static void add_path(struct graph *graph, uint32_t from, uint32_t length) {
    for (; length > 0 && graph->vertex_count < MOST_VERTICES; length--) {
        add_edge(graph, from, graph->vertex_count);
        from = graph->vertex_count++;
    }
}

static void decode(struct choices *choices, struct graph *graph) {
    enum step { LEAF, EDGE, LOOP, TWIN, BARE_VERTEX, LONG_PATH, STEP_KINDS };
    *graph = (struct graph){.vertex_count = 1};
    while (choices->bytes_left > 0 && graph->vertex_count < MOST_VERTICES) {
        const enum step step = (enum step)choose(choices, STEP_KINDS);
        const uint32_t vertex = choose(choices, graph->vertex_count);
        if (step == LEAF || step == LONG_PATH)
            add_path(graph, vertex, step == LEAF ? 1 : choose_between(choices, 2, 70));
        else if (step == EDGE || step == LOOP)
            add_edge(graph, vertex, step == LOOP ? vertex : choose(choices, graph->vertex_count));
        else if (step == TWIN)
            add_twin(graph, MIN(vertex + 1, MOST_VERTICES - graph->vertex_count));
        else
            graph->vertex_count++;
    }
}

// Also says how many positions that took.
static int32_t plain_value(const struct graph *graph, uint64_t *used) {
    struct oracle_edge edges[MOST_EDGES + MOST_VERTICES];
    size_t count = 0;
    for (; count < graph->edge_count; count++)
        edges[count] = (struct oracle_edge){graph->edges[count].a, graph->edges[count].b};
    for (size_t vertex = 0; vertex < graph->vertex_count; vertex++)
        if (graph->loops[vertex])
            edges[count++] = (struct oracle_edge){vertex, vertex};
    uint64_t positions = PLAIN_POSITIONS;
    const int32_t value = oracle_graph_value(graph->vertex_count, edges, count, &positions);
    *used = PLAIN_POSITIONS - positions;
    return value;
}

// The proved formula for a bipartite graph without loops, or -1 for any other.
static int32_t formula_value(const struct graph *graph) {
    // Each vertex gets a part and a side; joining two parts may turn one of them over.
    uint32_t labels[MOST_VERTICES];
    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++) {
        if (graph->loops[vertex])
            return -1;
        labels[vertex] = 2 * vertex;
    }
    for (size_t i = 0; i < graph->edge_count; i++) {
        const uint32_t a = labels[graph->edges[i].a], b = labels[graph->edges[i].b];
        if (a == b)
            return -1;
        for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++)
            labels[vertex] ^= labels[vertex] / 2 == b / 2 ? a ^ b ^ 1 : 0;
    }
    return (int32_t)(graph->vertex_count % 2 + graph->edge_count % 2 * 2);
}

static void relabel(struct graph *shuffled, const struct graph *graph, uint64_t seed) {
    struct choices choices = choices_seeded(seed, 0);
    uint32_t names[MOST_VERTICES] = {0};
    for (uint32_t i = 0; i < graph->vertex_count; i++) {
        const uint32_t place = choose(&choices, i + 1);
        names[i] = names[place];
        names[place] = i;
    }
    *shuffled = *graph;
    for (uint32_t i = 0; i < graph->vertex_count; i++)
        shuffled->loops[names[i]] = graph->loops[i];
    for (size_t i = 0; i < graph->edge_count; i++)
        shuffled->edges[graph->edge_count - 1 - i] =
            (struct chomp_edge){names[graph->edges[i].b], names[graph->edges[i].a]};
}

static struct chomp_graph view(const struct graph *graph) {
    return (struct chomp_graph){graph->vertex_count, graph->loops, graph->edge_count, graph->edges};
}

// One solver is asked several things, so that each answer leans on what the last left in the memo.
static const char *hold_to(int32_t value, const struct graph *graph, struct chomp_options options,
                           struct budget budget, bool must_answer) {
    const struct chomp_graph viewed = view(graph);
    struct chomp *solver = chomp_new(options);
    const uint32_t nimbers[] = {(uint32_t)value ^ 1, (uint32_t)value + 2, 0, (uint32_t)value, 70};
    // A near relative first, whose traces in the memo must not mislead.
    struct chomp_graph relative = viewed;
    relative.edge_count -= relative.edge_count > 0;
    chomp_value(solver, &relative, (struct budget){.positions = budget.positions / 8 + 1});
    bool right = true, answered = true;
    for (size_t i = 0; i < COUNT_OF(nimbers); i++) {
        const int32_t equal = chomp_equals(solver, &viewed, nimbers[i], budget);
        answered &= equal != CHOMP_UNDECIDED;
        right &= equal == CHOMP_UNDECIDED || equal == (nimbers[i] == (uint32_t)value);
    }
    const int32_t again = chomp_value(solver, &viewed, budget);
    chomp_free(solver);
    if (!right)
        return "the win/loss search contradicts the value";
    if (again != CHOMP_UNDECIDED && again != value)
        return "the value is wrong after the win/loss search";
    return must_answer && (!answered || again == CHOMP_UNDECIDED) ? "it gives up on a small graph"
                                                                  : NULL;
}

// A path with a loop at one end has no formula, and needs a search.
static int32_t looped_path_value(struct chomp *solver, uint32_t vertices, struct budget budget) {
    static struct graph path;
    path = (struct graph){.vertex_count = 1, .loops = {1}};
    add_path(&path, 0, vertices - 1);
    const struct chomp_graph viewed = view(&path);
    return chomp_value(solver, &viewed, budget);
}

// The cap and the deadline hold, and whatever filled the memo leaves the next graph its room.
static const char *check_limits(const struct graph *graph, uint32_t hardship) {
    enum { NO_ROOM = 64, ENOUGH = 1 << 15, LONG = 300, SHORT = 6, SHORT_VALUE = 8 };
    const struct budget unlimited = {0}, expired = {.seconds = 1e-9};
    const struct chomp_graph viewed = view(graph);
    struct chomp *starved = chomp_new((struct chomp_options){.memory_bytes = NO_ROOM});
    struct chomp *cramped = chomp_new(
        (struct chomp_options){.memory_bytes = ENOUGH + 64 * hardship, .always_search = true});
    struct chomp *late = chomp_new((struct chomp_options){0});
    const char *fault = NULL;
    chomp_value(cramped, &viewed, unlimited);
    if (looped_path_value(starved, SHORT, unlimited) != CHOMP_UNDECIDED ||
        looped_path_value(cramped, LONG, unlimited) != CHOMP_UNDECIDED)
        fault = "it passes its memory cap";
    else if (looped_path_value(cramped, LONG, expired) != CHOMP_UNDECIDED ||
             looped_path_value(late, LONG, expired) != CHOMP_UNDECIDED)
        fault = "it passes its deadline";
    else if (looped_path_value(cramped, SHORT, unlimited) != SHORT_VALUE)
        fault = "an earlier graph starves a small one";
    chomp_free(late);
    chomp_free(starved);
    chomp_free(cramped);
    return fault;
}

// Plain search sees every subgraph, so a solver that needs far more has lost its memo.
static struct budget budget_beside(uint64_t plain_positions) {
    return (struct budget){.positions = 4 * plain_positions + 256};
}

// Pieces that come in pairs cancel, however many there are, so plain search still gives the value.
static void add_pairs_of_tails(struct graph *graph, uint32_t hardship) {
    struct choices choices = choices_seeded(hardship, 1);
    const uint32_t hub = choose(&choices, graph->vertex_count);
    for (uint32_t pairs = choose(&choices, 25); pairs > 0; pairs--) {
        const uint32_t length = choose_between(&choices, 1, 5),
                       looped = choose(&choices, length + 1);
        for (size_t copy = 0; copy < 2; copy++) {
            add_path(graph, hub, length);
            graph->loops[graph->vertex_count - 1 - looped % length] = looped < length;
        }
    }
}

// Beyond plain search, but with so few subgraphs that a search with no budget soon ends.
static bool is_small(const struct graph *graph) {
    size_t pieces = graph->edge_count;
    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++)
        pieces += graph->loops[vertex];
    return pieces <= 16;
}

static const char *check_values(const struct graph *graph, uint32_t hardship, uint64_t positions) {
    static struct graph grown, shuffled;
    uint64_t plain_positions;
    const int32_t searched = plain_value(graph, &plain_positions);
    grown = *graph;
    if (searched >= 0)
        add_pairs_of_tails(&grown, hardship);
    relabel(&shuffled, &grown, hardship);
    const int32_t known = searched >= 0 ? searched : formula_value(graph);
    const bool must_answer = searched >= 0 || (positions > POSITIONS && is_small(graph));
    struct budget budget = searched >= 0 ? budget_beside(plain_positions)
                                         : (struct budget){must_answer ? UINT32_MAX : positions, 0};
    budget.seconds = hardship % 2 * 1e6;

    const struct chomp_graph viewed = view(graph);
    struct chomp *solver = chomp_new((struct chomp_options){0});
    const int32_t value = chomp_value(solver, &viewed, budget);
    const bool remembered = value == CHOMP_UNDECIDED || searched < 0 ||
                            chomp_value(solver, &viewed, (struct budget){.positions = 1}) == value;
    chomp_free(solver);
    if (known >= 0 && value != known)
        return "the value is not that of plain search";
    if (!remembered)
        return "it forgets a graph that it has just solved";
    if (value == CHOMP_UNDECIDED)
        return must_answer ? "it gives up on a small graph" : NULL;
    const char *fault =
        hold_to(value, &shuffled, (struct chomp_options){.always_search = hardship & 2}, budget,
                must_answer);
    // With little memory or time it may give up, but must not be wrong.
    const struct chomp_options cramped = {.memory_bytes = (size_t)256 << hardship / 4 % 12,
                                          .always_search = hardship % 3 > 0};
    const struct budget brief = {.positions = MIN(1 + hardship * hardship / 8, positions),
                                 .seconds = hardship % 7 ? 0 : 1e-9};
    return fault ? fault : hold_to(value, graph, cramped, brief, false);
}

// A position costs about the square of the edges, and a search that gives up shows little.
static uint64_t positions_for(const struct graph *graph, uint64_t work, uint64_t least,
                              uint64_t most) {
    return MIN(most, least + work / (1 + graph->edge_count * graph->edge_count));
}

static const char *check(const uint8_t *bytes, size_t size) {
    static struct graph graph;
    struct choices choices = choices_from_bytes(bytes, size);
    const uint32_t hardship = choose(&choices, 256);
    decode(&choices, &graph);
    const char *fault =
        check_values(&graph, hardship, positions_for(&graph, 1 << 17, 8, POSITIONS));
    if (!fault && is_sampled(64))
        fault = check_values(&graph, hardship,
                             positions_for(&graph, 1 << 24, POSITIONS, 4 * POSITIONS));
    return fault || hardship % 4 ? fault : check_limits(&graph, hardship);
}

static void show(FILE *out, const uint8_t *bytes, size_t size) {
    static struct graph graph;
    struct choices choices = choices_from_bytes(bytes, size);
    choose(&choices, 256);
    decode(&choices, &graph);
    fprintf(out, "\n%u vertices; edges:", graph.vertex_count);
    for (size_t i = 0; i < graph.edge_count; i++)
        fprintf(out, " %u-%u", graph.edges[i].a, graph.edges[i].b);
    fputs("; loops:", out);
    for (uint32_t vertex = 0; vertex < graph.vertex_count; vertex++)
        if (graph.loops[vertex])
            fprintf(out, " %u", vertex);
    fputs("\n\n", out);
}

const struct target target = {.name = "graph", .check_bytes = check, .show = show};
