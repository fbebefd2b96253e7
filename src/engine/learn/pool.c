#include "engine/learn/pool.h"

#include "base/memory.h"

#include <assert.h>

enum { SMALL_SIZE = 120 };

void add_feature(struct features *features, struct feature feature) {
    features->items =
        reserve(features->items, &features->capacity, features->count + 1, sizeof feature);
    features->items[features->count++] = feature;
}

struct member *member_new(struct test test, struct recipe *recipe, size_t size) {
    struct member *member = allocate(1, sizeof *member);
    *member = (struct member){test, recipe, size, .holders = 1};
    return member;
}

struct member *member_hold(struct member *member) {
    member->holders++;
    return member;
}

void member_release(struct member *member) {
    assert(!member || member->holders > 0);
    if (!member || --member->holders > 0)
        return;
    test_free(&member->test);
    free(member->recipe);
    free(member);
}

// NULL if it is new and there is no room.
static struct record *record_for(struct pool *pool, uint64_t key) {
    size_t slot = scramble(key) % COUNT_OF(pool->slots);
    for (; pool->slots[slot]; slot = (slot + 1) % COUNT_OF(pool->slots))
        if (pool->records[pool->slots[slot] - 1].feature.key == key)
            return &pool->records[pool->slots[slot] - 1];
    if (pool->count == MOST_RECORDS)
        return NULL;
    pool->records = reserve(pool->records, &pool->capacity, pool->count + 1, sizeof *pool->records);
    pool->records[pool->count] = (struct record){.feature.key = key};
    pool->slots[slot] = (uint16_t)++pool->count;
    return &pool->records[pool->count - 1];
}

void pool_offer(struct pool *pool, struct member *member, const struct features *features) {
    for (size_t i = 0; i < features->count; i++) {
        const struct feature *met = &features->items[i];
        struct record *record = record_for(pool, met->key);
        if (!record || met->level < record->feature.level)
            continue;
        const bool is_better = !record->best || met->level > record->feature.level;
        record->uses = is_better ? record->uses / 2 : record->uses + 1;
        // Among small ones the latest is kept, so that the search drifts where it cannot rise.
        if (!is_better && member->size > MAX(record->best->size, SMALL_SIZE))
            continue;
        member_hold(member);
        member_release(record->best);
        record->best = member;
        record->feature = *met;
    }
}

static uint64_t wear_of(const struct record *record) {
    enum { MINOR_WEAR = 8 };
    return (record->uses + 1) * (record->feature.is_minor ? MINOR_WEAR : 1);
}

const struct record *pool_pick(struct pool *pool, struct choices *choices) {
    if (pool->count == 0)
        return NULL;
    const size_t rivals = choose_one_in(choices, 4) ? 4 : MIN(pool->count, (size_t)256);
    struct record *rarest = NULL;
    for (size_t i = 0; i < rivals; i++) {
        struct record *rival = &pool->records[choose(choices, (uint32_t)pool->count)];
        rarest = !rarest || wear_of(rival) < wear_of(rarest) ? rival : rarest;
    }
    rarest->uses++;
    return rarest;
}

void pool_free(struct pool *pool) {
    for (size_t i = 0; i < pool->count; i++)
        member_release(pool->records[i].best);
    free(pool->records);
}
