#include "generator/attempt.h"

#include "base/memory.h"
#include "engine/tokens.h"

#include <string.h>

// After a tape's end. A loop that waits for a new value runs through them, and then gets one.
enum { ZEROS = 32 };

uint64_t *start_afresh(struct attempt *attempt, size_t length) {
    struct tape *next = &attempt->next;
    next->words = reserve(next->words, &attempt->capacity, length + ZEROS, sizeof *next->words);
    next->length = length;
    return memset(next->words, 0, length * sizeof *next->words);
}

uint64_t *start_from_best(struct attempt *attempt) {
    const struct tape *best = best_tape(attempt);
    attempt->next.seed = best->seed;
    return memcpy(start_afresh(attempt, best->length), best->words,
                  best->length * sizeof *best->words);
}

static bool is_simpler(const struct tape *a, const struct tape *b) {
    if (a->length != b->length)
        return a->length < b->length;
    size_t same = 0;
    while (same < a->length && a->words[same] == b->words[same])
        same++;
    return same < a->length && a->words[same] < b->words[same];
}

static bool is_smaller(const struct test *a, const struct test *b) {
    if (a->size != b->size)
        return a->size < b->size;
    if (a->input.size != b->input.size)
        return a->input.size < b->input.size;
    return tape_of(b) && is_simpler(tape_of(a), tape_of(b));
}

static bool whole_number(struct token token, int64_t *number) {
    long double value = 0;
    const bool whole = token.size <= 18 && strspn(token.bytes, "-0123456789") == token.size &&
                       token_number(token, &value);
    *number = whole ? (int64_t)value : 0;
    return whole;
}

static struct effect effect_of(const struct test *best, const struct test *other) {
    const struct difference difference =
        first_difference(best->input, other->input, (struct leniency){0});
    struct effect effect = {.printed = true, .draws = tape_of(other)->length};
    effect.changes_shape = effect.draws != tape_of(best)->length || other->size != best->size;
    effect.is_numeric = whole_number(difference.expected, &effect.before) &&
                        whole_number(difference.got, &effect.after);
    return effect;
}

static struct test print_next(struct attempt *attempt) {
    struct tape tape = attempt->next;
    if (tape.length > 0 && !keeps_values(attempt)) {
        memset(tape.words + tape.length, 0, ZEROS * sizeof *tape.words);
        tape.length = MIN(tape.length + ZEROS, (size_t)TAPE_CAPACITY);
    }
    attempt->generated++;
    return generate(attempt->generator, tape, NULL);
}

static bool try_printed(struct attempt *attempt, struct test candidate, bool same_only) {
    struct test *best = &attempt->shrinker->best;
    const bool smaller = candidate.cases > 0 && is_smaller(&candidate, best);
    const bool same = smaller && test_hash(&candidate) == test_hash(best);
    if (same) {
        void *form = best->form;
        best->form = candidate.form;
        candidate.form = form;
    }
    // What it prints from a seed alone is what its author meant.
    const bool is_unbiased = attempt->next.length == 0;
    if (same || same_only || !smaller ||
        !(is_unbiased || guard_allows(&attempt->guard, best->input, candidate.input))) {
        test_free(&candidate);
        return same;
    }
    if (!shrinker_try(attempt->shrinker, candidate))
        return false;
    shrinker_keep(attempt->shrinker);
    return true;
}

static bool is_new(struct attempt *attempt) {
    const struct tape *next = &attempt->next;
    return seen_first(&attempt->tried,
                      fingerprint(next->words, next->length * sizeof *next->words) + next->seed);
}

bool try_next(struct attempt *attempt, struct effect *effect) {
    if (effect)
        *effect = (struct effect){0};
    if (shrinker_must_stop(attempt->shrinker) || (!is_new(attempt) && !effect))
        return false;
    const struct test candidate = print_next(attempt);
    if (effect && candidate.cases > 0)
        *effect = effect_of(&attempt->shrinker->best, &candidate);
    return try_printed(attempt, candidate, false);
}

bool try_word(struct attempt *attempt, size_t place, uint64_t word, struct effect *effect) {
    start_from_best(attempt)[place] = word;
    return try_next(attempt, effect);
}

bool try_remainder(struct attempt *attempt, size_t place, uint64_t guess) {
    if (guess >= best_tape(attempt)->words[place] || shrinker_must_stop(attempt->shrinker))
        return guess == best_tape(attempt)->words[place];
    start_from_best(attempt)[place] = guess;
    return try_printed(attempt, print_next(attempt), true);
}
