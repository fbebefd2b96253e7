// One try at a smaller input: run the generator on a changed tape, and see what it prints.
#pragma once

#include "engine/shrinker.h"
#include "generator/coincidence.h"
#include "generator/generate.h"

enum { MOST_COUNTS = 32 };

struct attempt {
    struct shrinker *shrinker;
    struct generator_runner *generator;
    struct guard guard;
    struct choices choices;
    struct tape next; // the tape to try
    size_t capacity;
    struct seen tried;
    uint64_t generated;
    size_t counts[MOST_COUNTS], count_count; // the places of words that decide how many are drawn
};

// What the generator printed from a tape that did not become the best, beside the best.
struct effect {
    bool printed;
    size_t draws;
    bool changes_shape;    // another number of draws or tokens
    bool is_numeric;       // the first token that differs is a whole number in both
    int64_t before, after; // that token
};

static inline const struct tape *best_tape(const struct attempt *attempt) {
    return tape_of(&attempt->shrinker->best);
}

// While wide numbers must stay as chance drew them.
static inline bool keeps_values(const struct attempt *attempt) {
    return attempt->guard.wide_digits > 0 && !attempt->guard.before_lowering.bytes;
}

// Makes `next` a copy of the best tape, or a tape of this many zeros. Returns its words.
uint64_t *start_from_best(struct attempt *attempt);
uint64_t *start_afresh(struct attempt *attempt, size_t length);

// Whether `next` became the best: it prints a smaller input that fails, or the same one from a
// simpler tape. The effect may be NULL; then no tape is run twice.
bool try_next(struct attempt *attempt, struct effect *effect);

// The best tape with one word changed.
bool try_word(struct attempt *attempt, size_t place, uint64_t word, struct effect *effect);

// `rand() % n` draws a large word of which only the remainder matters. This tries a guess at that.
bool try_remainder(struct attempt *attempt, size_t place, uint64_t guess);

// Lowers each word that is a count, dropping the draws that it stood for. True if that helped.
bool shrink_counts(struct attempt *attempt);
