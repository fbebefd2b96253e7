// Graph chomp by a memoised mex search of each component.
#include "mine/chomp.h"

#include "base/clock.h"
#include "base/memory.h"

#include <string.h>

enum { MAX_VERTICES = 32, SLOTS = 1 << 20, KEY_WORDS = 1 << 24 };

struct slot {
    uint32_t key, size, value;
};

struct chomp {
    struct slot *slots;
    uint32_t *keys;
    size_t key_count, slot_count;
    uint64_t positions;
    struct budget budget;
    double start;
};

struct chomp *chomp_new(struct chomp_options options) {
    (void)options;
    return allocate(1, sizeof(struct chomp));
}

void chomp_free(struct chomp *chomp) {
    if (!chomp)
        return;
    free(chomp->slots);
    free(chomp->keys);
    free(chomp);
}

static struct slot *find(struct chomp *chomp, const uint32_t *rows, uint32_t size) {
    uint64_t hash = 0;
    for (uint32_t v = 0; v < size; v++)
        hash = (hash + rows[v] + 1) * 0x9e3779b97f4a7c15;
    for (size_t at = hash >> 44;; at = (at + 1) % SLOTS) {
        struct slot *slot = &chomp->slots[at];
        if (!slot->size || (slot->size == size && !memcmp(chomp->keys + slot->key, rows, size * 4)))
            return slot;
    }
}

static int32_t sum(struct chomp *chomp, const uint32_t *rows, uint32_t alive);

static int32_t search(struct chomp *chomp, uint32_t *rows, uint32_t size) {
    if (size == 1)
        return rows[0] ? 2 : 1;
    if (!chomp->slots) {
        chomp->slots = allocate(SLOTS, sizeof *chomp->slots);
        chomp->keys = allocate(KEY_WORDS, sizeof *chomp->keys);
    }
    if (find(chomp, rows, size)->size)
        return (int32_t)find(chomp, rows, size)->value;
    if (++chomp->positions == 1)
        chomp->start = clock_seconds();
    if ((chomp->budget.positions && chomp->positions > chomp->budget.positions) || interrupted() ||
        (chomp->budget.seconds > 0 && clock_seconds() - chomp->start > chomp->budget.seconds))
        return CHOMP_UNDECIDED;
    const uint32_t all = UINT32_MAX >> (32 - size);
    bool seen[2048] = {false};
    for (uint32_t a = 0; a < size; a++) {
        int32_t value = sum(chomp, rows, all ^ 1u << a);
        for (uint32_t b = 0; value >= 0 && b <= a; b++) {
            if (!(rows[a] >> b & 1))
                continue;
            seen[value] = true;
            rows[a] &= ~(1u << b);
            rows[b] &= ~(1u << a);
            value = sum(chomp, rows, all);
            rows[a] |= 1u << b;
            rows[b] |= 1u << a;
        }
        if (value < 0)
            return CHOMP_UNDECIDED;
        seen[value] = true;
    }
    uint32_t value = 0;
    while (seen[value])
        value++;
    if (chomp->slot_count > SLOTS / 2) {
        memset(chomp->slots, 0, SLOTS * sizeof *chomp->slots);
        chomp->slot_count = chomp->key_count = 0;
    }
    *find(chomp, rows, size) = (struct slot){(uint32_t)chomp->key_count, size, value};
    memcpy(chomp->keys + chomp->key_count, rows, size * sizeof *rows);
    chomp->key_count += size;
    chomp->slot_count++;
    return (int32_t)value;
}

static int32_t sum(struct chomp *chomp, const uint32_t *rows, uint32_t alive) {
    int32_t total = 0;
    while (alive) {
        uint32_t order[MAX_VERTICES], place[MAX_VERTICES], part[MAX_VERTICES] = {0}, size = 1;
        uint32_t members = alive & -alive;
        order[0] = (uint32_t)__builtin_ctz(alive);
        place[order[0]] = 0;
        for (uint32_t i = 0; i < size; i++)
            for (uint32_t next = rows[order[i]] & alive; next; next &= next - 1) {
                const uint32_t v = (uint32_t)__builtin_ctz(next);
                if (!(members >> v & 1)) {
                    members |= 1u << v;
                    place[v] = size;
                    order[size++] = v;
                }
                part[i] |= 1u << place[v];
            }
        const int32_t value = search(chomp, part, size);
        if (value < 0)
            return CHOMP_UNDECIDED;
        total ^= value;
        alive ^= members;
    }
    return total;
}

static uint32_t leader(uint32_t *up, uint32_t v) {
    while (up[v] != v)
        v = up[v] = up[up[v]];
    return v;
}

static int by_ends(const void *left, const void *right) {
    return memcmp(left, right, sizeof(struct chomp_edge));
}

int32_t chomp_value(struct chomp *chomp, const struct chomp_graph *graph, struct budget budget) {
    chomp->budget = budget;
    chomp->positions = 0;
    const size_t n = graph->vertex_count;
    struct chomp_edge *edges = allocate(graph->edge_count, sizeof *edges);
    uint32_t *up = allocate(5 * n, sizeof *up), *size = up + n, *place = size + n;
    uint32_t *first = place + n, *rows = first + n, used = 0;
    for (size_t i = 0; i < graph->edge_count; i++) {
        const struct chomp_edge e = graph->edges[i];
        edges[i] = (struct chomp_edge){MIN(e.a, e.b), MAX(e.a, e.b)};
    }
    qsort(edges, graph->edge_count, sizeof *edges, by_ends);
    size_t count = 0;
    for (size_t i = 0; i < graph->edge_count; i++)
        if (count && !by_ends(&edges[count - 1], &edges[i]))
            count--;
        else
            edges[count++] = edges[i];
    for (uint32_t v = 0; v < n; v++)
        up[v] = v;
    for (size_t i = 0; i < count; i++) {
        const uint32_t a = leader(up, edges[i].a), b = leader(up, edges[i].b);
        up[a] = b;
    }
    int32_t total = 0;
    for (uint32_t v = 0; v < n; v++)
        if ((place[v] = size[leader(up, v)]++) >= MAX_VERTICES)
            total = CHOMP_UNDECIDED;
    if (!total) {
        for (uint32_t v = 0; v < n; v++) {
            first[v] = used;
            used += size[v];
        }
        for (uint32_t v = 0; v < n; v++)
            rows[first[leader(up, v)] + place[v]] = (uint32_t)graph->loops[v] << place[v];
        for (size_t i = 0; i < count; i++) {
            uint32_t *part = rows + first[leader(up, edges[i].a)];
            part[place[edges[i].a]] |= 1u << place[edges[i].b];
            part[place[edges[i].b]] |= 1u << place[edges[i].a];
        }
    }
    for (uint32_t v = 0; v < n && total >= 0; v++)
        if (size[v])
            total ^= sum(chomp, rows + first[v], UINT32_MAX >> (32 - size[v]));
    free(edges);
    free(up);
    return MAX(total, CHOMP_UNDECIDED);
}

int32_t chomp_equals(struct chomp *chomp, const struct chomp_graph *graph, uint32_t nimber,
                     struct budget budget) {
    const int32_t value = chomp_value(chomp, graph, budget);
    return value < 0 ? CHOMP_UNDECIDED : (uint32_t)value == nimber;
}
