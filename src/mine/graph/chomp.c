// Splits a graph into components, looks the small ones up, and hands the rest to the search.
#include "mine/graph/chomp.h"

#include "base/clock.h"
#include "base/memory.h"
#include "mine/graph/blocks.h"
#include "mine/graph/sum.h"

enum {
    DEFAULT_MEMORY = 1000 << 20,
    SMALL = 8, // the most vertices that a picture holds
    SIZE_SHIFT = 56,
    CACHE_BITS = 12,
    MANY_EDGES = 256, // with fewer, reading the clock would show in the time
};

// A picture is a small component in one word. Bit 8a + b, for a <= b, is the edge or loop between
// its vertices a and b. The count of vertices goes in bits that this leaves unused.
struct cached {
    uint64_t picture;
    uint32_t value;
};

struct vertex {
    uint64_t picture; // of the component that it leads
    uint32_t size;    // likewise
    uint32_t place;   // within its own component
};

struct chomp {
    struct chomp_store store;
    struct vertex *vertices;
    uint32_t *leaders; // for each vertex, the first of its component
    uint32_t *pending; // the leaders of the components whose values are still wanted
    size_t capacity, pending_count;
    struct cached *cache;
};

struct chomp *chomp_new(struct chomp_options options) {
    struct chomp *chomp = allocate(1, sizeof *chomp);
    // The cap keeps places in the store within 32 bits.
    chomp->store.max_bytes =
        options.memory_bytes ? MIN(options.memory_bytes, UINT32_MAX) : DEFAULT_MEMORY;
    chomp->store.always_search = options.always_search;
    return chomp;
}

void chomp_free(struct chomp *chomp) {
    chomp_store_clear(&chomp->store);
    free(chomp->vertices);
    free(chomp->cache);
    free(chomp);
}

static void make_room(struct chomp *chomp, size_t vertex_count) {
    if (!chomp->cache)
        chomp->cache = allocate(1 << CACHE_BITS, sizeof *chomp->cache);
    chomp->vertices = reserve(chomp->vertices, &chomp->capacity, vertex_count,
                              sizeof(struct vertex) + 2 * sizeof(uint32_t));
    chomp->leaders = (uint32_t *)(chomp->vertices + vertex_count);
    chomp->pending = chomp->leaders + vertex_count;
}

static inline uint32_t find_leader(uint32_t *leaders, uint32_t v) {
    // Two steps nearly always arrive, which makes the branch predictable.
    const uint32_t guess = leaders[leaders[v]];
    if (leaders[guess] == guess)
        return guess;
    while (leaders[v] != v)
        v = leaders[v] = leaders[leaders[v]];
    return v;
}

static uint64_t edge_bit(uint32_t a, uint32_t b) {
    return UINT64_C(1) << (SMALL * MIN(a, b) + MAX(a, b)) % 64;
}

// Makes every component pending, and draws it. The pictures of large ones mean nothing.
static void find_components(struct chomp *chomp, struct chomp_graph graph) {
    uint32_t *leaders = chomp->leaders, *pending = chomp->pending;
    struct vertex *vertices = chomp->vertices;
    for (uint32_t v = 0; v < graph.vertex_count; v++)
        leaders[v] = v;
    for (size_t i = 0; i < graph.edge_count; i++) {
        const uint32_t a = find_leader(leaders, graph.edges[i].a);
        const uint32_t b = find_leader(leaders, graph.edges[i].b);
        leaders[MAX(a, b)] = MIN(a, b);
    }
    size_t count = 0;
    for (uint32_t v = 0; v < graph.vertex_count; v++) {
        const uint32_t leader = leaders[v] = leaders[leaders[v]];
        vertices[v] = (struct vertex){0};
        const uint32_t place = vertices[v].place = vertices[leader].size++;
        vertices[leader].picture |= (uint64_t)graph.loops[v] << (SMALL + 1) * place % 64;
        pending[count] = v;
        count += leader == v;
    }
    chomp->pending_count = count;
    for (size_t i = 0; i < graph.edge_count; i++) {
        const struct chomp_edge edge = graph.edges[i];
        vertices[leaders[edge.a]].picture ^=
            edge_bit(vertices[edge.a].place, vertices[edge.b].place);
    }
}

static uint64_t picture_of(const struct vertex *leader) {
    return leader->picture | (uint64_t)leader->size << SIZE_SHIFT;
}

static struct cached *cache_entry(struct cached *cache, uint64_t picture) {
    return &cache[picture * 0x9e3779b97f4a7c15 >> (64 - CACHE_BITS)];
}

// Takes the components that the cache knows off the pending list, and adds up their values.
static uint32_t settle_known(struct chomp *chomp) {
    uint32_t value = 0;
    size_t count = 0;
    for (size_t i = 0; i < chomp->pending_count; i++) {
        const struct vertex *leader = &chomp->vertices[chomp->pending[i]];
        const struct cached *entry = cache_entry(chomp->cache, picture_of(leader));
        if (leader->size <= SMALL && entry->picture == picture_of(leader))
            value ^= entry->value;
        else
            chomp->pending[count++] = chomp->pending[i];
    }
    chomp->pending_count = count;
    return value;
}

static void push_components(struct chomp_store *store, struct chomp_draft draft) {
    chomp_split(store, draft);
    for (uint32_t v = 0; v < draft.vertex_count; v++)
        if (draft.words[v] != CHOMP_NOTHING)
            chomp_push(store, draft.words[v]);
}

static void add_edge(struct chomp_draft *draft, uint32_t a, uint32_t b) {
    uint32_t *ends = draft->words + draft->vertex_count + 2 * (size_t)draft->edge_count++;
    ends[0] = a;
    ends[1] = b;
}

static uint32_t small_value(struct chomp *chomp, const struct vertex *leader) {
    struct chomp_store *store = &chomp->store;
    const uint64_t picture = picture_of(leader);
    struct cached *entry = cache_entry(chomp->cache, picture);
    if (entry->picture == picture)
        return entry->value;
    uint32_t words[SMALL * SMALL];
    struct chomp_draft draft = {leader->size, 0, words};
    for (uint32_t b = 0; b < leader->size; b++) {
        words[b] = picture & edge_bit(b, b) ? store->loop : store->bare;
        for (uint32_t a = 0; a < b; a++)
            if (picture & edge_bit(a, b))
                add_edge(&draft, a, b);
    }
    push_components(store, draft);
    const uint32_t value = chomp_sum_value(store, 0);
    *entry = (struct cached){picture, value};
    return value;
}

// Pushes the components with more than `small` vertices, of which there are `count` in all.
static void push_large(struct chomp *chomp, const struct chomp_graph *graph, uint32_t small,
                       uint32_t count) {
    struct chomp_store *store = &chomp->store;
    struct vertex *vertices = chomp->vertices;
    struct chomp_draft draft = chomp_draft(store, count, (uint32_t)graph->edge_count);
    for (uint32_t v = 0, place = 0; v < graph->vertex_count; v++)
        if (vertices[chomp->leaders[v]].size > small) {
            draft.words[place] = graph->loops[v] ? store->loop : store->bare;
            vertices[v].place = place++;
        }
    draft.edge_count = 0;
    for (size_t i = 0; i < graph->edge_count; i++) {
        const struct chomp_edge edge = graph->edges[i];
        if (vertices[chomp->leaders[edge.a]].size > small)
            add_edge(&draft, vertices[edge.a].place, vertices[edge.b].place);
    }
    push_components(store, draft);
}

// What is asked: the value plus `nimber`, or only whether that sum is 0.
struct question {
    uint32_t nimber;
    bool wants_value;
};

static int32_t answer_pending(struct chomp *chomp, const struct chomp_graph *graph,
                              struct question question) {
    struct chomp_store *store = &chomp->store;
    const uint32_t small = store->always_search ? 0 : SMALL;
    uint32_t large_count = 0;
    for (size_t i = 0; i < chomp->pending_count; i++) {
        const struct vertex *leader = &chomp->vertices[chomp->pending[i]];
        if (leader->size > small)
            large_count += leader->size;
        else
            question.nimber ^= small_value(chomp, leader);
    }
    if (large_count)
        push_large(chomp, graph, small, large_count);
    return question.wants_value ? (int32_t)(question.nimber ^ chomp_sum_value(store, 0))
                                : chomp_sum_equals(store, 0, question.nimber);
}

static int32_t search(struct chomp *chomp, const struct chomp_graph *graph,
                      const struct question *question, const struct budget *budget, double start) {
    if (setjmp(chomp->store.give_up))
        return CHOMP_UNDECIDED;
    chomp_store_open(&chomp->store, *budget, start);
    return answer_pending(chomp, graph, *question);
}

static int32_t answer(struct chomp *chomp, const struct chomp_graph *graph,
                      struct question question, struct budget budget) {
    const bool is_timed = graph->edge_count >= MANY_EDGES;
    const double start = is_timed ? clock_seconds() : 0;
    make_room(chomp, graph->vertex_count);
    find_components(chomp, *graph);
    question.nimber ^= settle_known(chomp);
    if (chomp->pending_count)
        return search(chomp, graph, &question, &budget, is_timed ? start : clock_seconds());
    return question.wants_value ? (int32_t)question.nimber : question.nimber == 0;
}

int32_t chomp_value(struct chomp *chomp, const struct chomp_graph *graph, struct budget budget) {
    return answer(chomp, graph, (struct question){0, true}, budget);
}

int32_t chomp_equals(struct chomp *chomp, const struct chomp_graph *graph, uint32_t nimber,
                     struct budget budget) {
    return answer(chomp, graph, (struct question){nimber, false}, budget);
}
