// The inputs that a search builds on: for each feature that it has met, the one that shows it best.
#pragma once

#include "engine/learn/recipe.h"

struct feature {
    uint64_t key, level; // a higher level beats a smaller input
    struct operands operands;
    bool is_minor; // so it is built on less often
};

// Zeroed, it is empty.
struct features {
    struct feature *items;
    size_t count, capacity;
};

void add_feature(struct features *features, struct feature feature);

// It lives while it has holders.
struct member {
    struct test test;
    struct recipe *recipe; // or NULL
    size_t size, holders;
    bool was_scaled;
};

// Takes the test and the recipe over. The caller is its one holder.
struct member *member_new(struct test test, struct recipe *recipe, size_t size);
struct member *member_hold(struct member *member);
void member_release(struct member *member); // which may be NULL

enum { MOST_RECORDS = 1 << 13 };

struct record {
    struct feature feature;
    struct member *best;
    uint64_t uses; // how often it was equalled or built on, since it was last well beaten
};

// Zeroed, it is empty. It holds no more members than records.
struct pool {
    struct record *records;
    size_t count, capacity;
    uint16_t slots[2 * MOST_RECORDS]; // a hash table of records, numbered from 1
};

void pool_offer(struct pool *pool, struct member *member, const struct features *features);

// A rare record, as a rule the rarest, which then counts as used; NULL if there is none.
const struct record *pool_pick(struct pool *pool, struct choices *choices);

void pool_free(struct pool *pool);
