#include "mine/graph/store.h"

#include "base/clock.h"
#include "base/memory.h"

#include <string.h>
#include <sys/mman.h>

enum {
    // Roughly the logarithm of the factor by which each multiplies the positions of a graph.
    VERTEX_WEIGHT = 2,
    EDGE_WEIGHT = 1,
    LOOP_WEIGHT = 2,

    MAX_DEPTH = 2000, // a level takes some hundred bytes of the C stack
    FIRST_SLOTS = 64,
    STEPS_BETWEEN_LOOKS = 4096,
    MAX_SPARE_BYTES = 8 << 20,
    HUGE_PAGE = 2 << 20,
    TERM_WORDS = sizeof(struct chomp_term) / sizeof(uint32_t),
};

struct slot {
    uint32_t hash;
    chomp_id id;
};

void chomp_give_up(struct chomp_store *store) {
    longjmp(store->give_up, 1);
}

void chomp_look_at_clock(struct chomp_store *store) {
    store->next_look = store->work + STEPS_BETWEEN_LOOKS;
    if (interrupted() || (store->budget.seconds > 0 && clock_seconds() > store->deadline))
        chomp_give_up(store);
}

void chomp_count_positions(struct chomp_store *store, size_t count) {
    store->positions += count;
    if (store->budget.positions && store->positions > store->budget.positions)
        chomp_give_up(store);
}

void chomp_descend(struct chomp_store *store) {
    chomp_count_positions(store, 1);
    if (++store->depth > MAX_DEPTH)
        chomp_give_up(store);
}

static void claim(struct chomp_store *store, size_t bytes) {
    if (bytes > store->max_bytes - store->bytes)
        chomp_give_up(store);
    store->bytes += bytes;
}

void chomp_grow(struct chomp_store *store, struct chomp_buffer *buffer, size_t bytes) {
    const size_t capacity = bytes + MIN(bytes, MAX_SPARE_BYTES) + 64;
    claim(store, capacity - buffer->capacity);
    buffer->bytes = reallocate(buffer->bytes, capacity, 1);
    buffer->capacity = capacity;
}

void *chomp_renew(struct chomp_store *store, enum chomp_buffer_name name, size_t bytes) {
    claim(store, bytes);
    char *memory = allocate(bytes, 1);
    store->buffers[CHOMP_RETIRED] = store->buffers[name];
    store->buffers[name] = (struct chomp_buffer){memory, bytes};
#ifdef MADV_HUGEPAGE
    // These buffers are read at random, which small pages make slow. It is only advice.
    if (bytes >= 2 * (size_t)HUGE_PAGE)
        madvise(memory + -(uintptr_t)memory % HUGE_PAGE, bytes - HUGE_PAGE, MADV_HUGEPAGE);
#endif
    return memory;
}

void chomp_release(struct chomp_store *store, enum chomp_buffer_name name) {
    struct chomp_buffer *buffer = &store->buffers[name];
    free(buffer->bytes);
    store->bytes -= buffer->capacity;
    *buffer = (struct chomp_buffer){0};
}

uint32_t chomp_append(struct chomp_store *store, size_t count) {
    chomp_room(store, CHOMP_TERMS, (store->word_count + count) * sizeof(uint32_t));
    store->word_count += count;
    return (uint32_t)(store->word_count - count);
}

static size_t slot_count(const struct chomp_store *store) {
    return store->buffers[CHOMP_SLOTS].capacity / sizeof(struct slot);
}

static struct slot *slot_at(const struct chomp_store *store, uint32_t hash) {
    return (struct slot *)store->buffers[CHOMP_SLOTS].bytes + (hash & (slot_count(store) - 1));
}

static void grow_slots(struct chomp_store *store) {
    const size_t old_count = slot_count(store);
    const struct slot *old = store->buffers[CHOMP_SLOTS].bytes;
    chomp_renew(store, CHOMP_SLOTS, MAX(2 * old_count, FIRST_SLOTS) * sizeof(struct slot));
    for (size_t i = 0; i < old_count; i++) {
        if (!old[i].id)
            continue;
        uint32_t at = old[i].hash;
        while (slot_at(store, at)->id)
            at++;
        *slot_at(store, at) = old[i];
    }
    chomp_release(store, CHOMP_RETIRED);
}

// Finds or adds the term with this head and these words. The head does not count the terms among
// the words yet.
static chomp_id intern(struct chomp_store *store, struct chomp_term *head, const uint32_t *words) {
    chomp_spend(store, head->size);
    if (2 * store->term_count >= slot_count(store))
        grow_slots(store);
    struct slot *slot;
    for (uint32_t at = head->hash; (slot = slot_at(store, at))->id; at++) {
        if (slot->hash != head->hash)
            continue;
        const struct chomp_term *term = chomp_term(store, slot->id);
        if (term->size == head->size && term->vertex_count == head->vertex_count &&
            !memcmp(term->words, words, head->size * sizeof *words))
            return slot->id;
    }
    for (uint32_t i = 0; i < (head->vertex_count ? head->vertex_count : head->size); i++) {
        const struct chomp_term *part = chomp_term(store, words[i]);
        head->weight += part->weight;
        head->parities ^= part->parities;
        head->has_odd_cycle |= part->has_odd_cycle;
    }
    head->value = head->has_odd_cycle ? CHOMP_UNKNOWN : head->parities ^ CHOMP_ODD_VERTICES;
    const chomp_id id = chomp_append(store, TERM_WORDS + head->size);
    *chomp_term(store, id) = *head;
    memcpy(chomp_term(store, id)->words, words, head->size * sizeof *words);
    *slot = (struct slot){head->hash, id};
    store->term_count++;
    return id;
}

chomp_id chomp_bundle(struct chomp_store *store, const chomp_id *pieces, uint32_t count) {
    if (count == 1)
        return pieces[0];
    struct chomp_term head = {.size = count};
    for (uint32_t i = 0; i < count; i++)
        head.hash ^= chomp_term(store, pieces[i])->hash;
    return intern(store, &head, pieces);
}

chomp_id chomp_piece(struct chomp_store *store, const uint32_t *words, uint32_t vertex_count,
                     uint32_t edge_count, bool has_odd_cycle) {
    struct chomp_term head = {
        .weight = (vertex_count - 1) * VERTEX_WEIGHT + edge_count * EDGE_WEIGHT,
        .size = vertex_count + 2 * edge_count,
        .vertex_count = vertex_count,
        .parities = (uint8_t)((vertex_count - 1) % 2 + edge_count % 2 * CHOMP_ODD_EDGES),
        .has_odd_cycle = has_odd_cycle,
        .has_odd_block = has_odd_cycle,
    };
    for (uint32_t i = 0; i < head.size; i++)
        head.hash = chomp_mix(head.hash, words[i]);
    return intern(store, &head, words);
}

chomp_id chomp_exchange(struct chomp_store *store, chomp_id term, chomp_id removed,
                        chomp_id added) {
    const uint32_t old_count = chomp_piece_count(store, term);
    const uint32_t new_count = chomp_piece_count(store, added);
    chomp_id *merged = chomp_room(store, CHOMP_SCRATCH, (old_count + new_count) * sizeof *merged);
    uint32_t count = 0;
    for (uint32_t i = 0, j = 0; i < old_count || j < new_count;) {
        const chomp_id old = i < old_count ? chomp_piece_of(store, term, i) : UINT32_MAX;
        const chomp_id new = j < new_count ? chomp_piece_of(store, added, j) : UINT32_MAX;
        merged[count] = MIN(old, new);
        count += (old != new) && (merged[count] != removed);
        i += old <= new;
        j += new <= old;
    }
    return chomp_bundle(store, merged, count);
}

void chomp_store_clear(struct chomp_store *store) {
    for (enum chomp_buffer_name name = 0; name < CHOMP_BUFFER_COUNT; name++)
        chomp_release(store, name);
    store->word_count = store->term_count = store->token_count = 0;
    store->loop = CHOMP_NOTHING;
}

void chomp_store_open(struct chomp_store *store, struct budget budget, double start) {
    store->budget = budget;
    store->deadline = start + budget.seconds;
    store->positions = store->next_look = store->stack_size = store->depth = 0;
    // A graph that was given up may have left these.
    chomp_release(store, CHOMP_CELLS);
    chomp_release(store, CHOMP_FINDINGS);
    chomp_release(store, CHOMP_RETIRED);
    // Earlier graphs may not take much from this one. The loop is made last, so without it the
    // store is new, or its last opening was given up.
    if (store->loop && store->bytes <= store->max_bytes / 8)
        return;
    chomp_store_clear(store);
    const chomp_id nothing = chomp_append(store, TERM_WORDS);
    *chomp_term(store, nothing) = (struct chomp_term){.value = 0};
    store->bare = chomp_bundle(store, &nothing, 0);
    store->loop = chomp_piece(store, (uint32_t[]){store->bare, 0, 0}, 1, 1, true);
    chomp_term(store, store->loop)->weight = LOOP_WEIGHT;
}
