#include "format/recipes/collisions.h"

#include "base/memory.h"
#include "format/wide.h"

#include <string.h>

static struct twins twins_new(size_t length) {
    return (struct twins){{allocate(length, sizeof(int64_t)), allocate(length, sizeof(int64_t))},
                          length};
}

static void twins_free(struct twins *twins) {
    free(twins->sides[0]);
    free(twins->sides[1]);
    *twins = (struct twins){0};
}

struct twins thue_morse_twins(size_t length) {
    struct twins twins = twins_new(length);
    for (size_t i = 0; i < length; i++)
        twins.sides[__builtin_parityll(i)][i] = 1;
    return twins;
}

struct twins prouhet_twins(size_t length) {
    struct twins twins = twins_new(length);
    for (size_t i = 0; i < 2 * length; i++)
        twins.sides[__builtin_parityll(i)][i / 2] = (int64_t)i;
    return twins;
}

static uint64_t times(uint64_t a, uint64_t b, uint64_t modulus) {
    return modulus >> 32 ? (uint64_t)((wide)a * b % modulus) : a * b % modulus;
}

// Random sequences, until two have one hash. Each comes from its number, so only hashes are kept.
static struct twins by_birthday(struct polynomial hash, uint32_t symbols, uint64_t seed) {
    size_t length = 1, slots = 1 << 10;
    for (wide many = symbols; many < 64 * (wide)hash.modulus; many *= symbols)
        length++;
    while (slots * slots < 100 * hash.modulus)
        slots *= 2;
    struct {
        uint64_t hash, number;
    } *met = allocate(slots, sizeof *met);
    struct twins twins = twins_new(length);
    bool is_found = false;
    for (uint64_t number = 1; !is_found && number < slots / 2; number++) {
        struct choices choices = choices_seeded(seed, number);
        uint64_t value = 0;
        for (size_t i = 0; i < length; i++) {
            twins.sides[0][i] = choose(&choices, symbols);
            value = (times(value, hash.base, hash.modulus) + (uint64_t)twins.sides[0][i]) %
                    hash.modulus;
        }
        size_t slot = scramble(value) % slots;
        while (met[slot].number && met[slot].hash != value)
            slot = (slot + 1) % slots;
        choices = choices_seeded(seed, met[slot].number);
        for (size_t i = 0; met[slot].number && i < length; i++)
            is_found |= (twins.sides[1][i] = choose(&choices, symbols)) != twins.sides[0][i];
        met[slot].hash = value;
        met[slot].number = number;
    }
    free(met);
    if (!is_found)
        twins_free(&twins);
    return twins;
}

// A power of the base, or the difference of two other terms.
struct term {
    uint64_t value;
    size_t place, plus, minus;
};

static int by_value(const void *a, const void *b) {
    const struct term *x = a, *y = b;
    return x->value != y->value ? (x->value > y->value) - (x->value < y->value)
                                : (x->place > y->place) - (x->place < y->place);
}

static void spell_term(const struct term *terms, size_t at, bool side, struct twins *twins) {
    if (at < twins->length) {
        twins->sides[side][terms[at].place] = 1;
        return;
    }
    spell_term(terms, terms[at].plus, side, twins);
    spell_term(terms, terms[at].minus, !side, twins);
}

// Sorts the powers and subtracts neighbours in pairs, again and again, until one difference is 0.
static struct twins by_tree(struct polynomial hash, size_t length) {
    struct term *terms = allocate(2 * length, sizeof *terms);
    struct twins twins = {0};
    for (size_t i = 0; i < length; i++)
        terms[i] = (struct term){i ? times(terms[i - 1].value, hash.base, hash.modulus) : 1,
                                 .place = length - 1 - i};
    for (size_t first = 0, count = length; count > 1 && !twins.length; first += count, count /= 2) {
        qsort(terms + first, count, sizeof *terms, by_value);
        for (size_t i = 0; i < count / 2 && !twins.length; i++) {
            const size_t low = first + 2 * i, at = first + count + i;
            terms[at] = (struct term){terms[low + 1].value - terms[low].value, i, low + 1, low};
            if (terms[at].value > 0)
                continue;
            twins = twins_new(length);
            spell_term(terms, at, false, &twins);
        }
    }
    free(terms);
    return twins;
}

static struct twins for_one(struct polynomial hash, uint32_t symbols, size_t longest,
                            struct choices *choices) {
    enum { LONGEST_TREE = 1 << 14 };
    hash.base %= hash.modulus;
    struct twins twins = {0};
    if (hash.modulus < (uint64_t)1 << 33)
        twins = by_birthday(hash, symbols, choose_word(choices));
    for (size_t length = 256; !twins.length && length <= MIN(longest, (size_t)LONGEST_TREE);
         length *= 2)
        twins = by_tree(hash, length);
    if (twins.length > longest)
        twins_free(&twins);
    return twins;
}

// Twins under the earlier hashes are the two symbols for the next.
struct twins find_twins(const struct polynomial *hashes, size_t count, uint32_t symbols,
                        size_t longest, struct choices *choices) {
    struct twins twins = for_one(*hashes, symbols, longest, choices);
    for (size_t i = 1; i < count && twins.length > 0; i++) {
        struct polynomial next = {1, hashes[i].modulus};
        for (size_t j = 0; j < twins.length; j++)
            next.base = times(next.base, hashes[i].base % next.modulus, next.modulus);
        struct twins outer = for_one(next, 2, longest / twins.length, choices);
        const struct twins joined = outer.length ? twins_new(outer.length * twins.length) : outer;
        for (size_t j = 0; j < 2 * outer.length; j++)
            memcpy(joined.sides[j % 2] + j / 2 * twins.length,
                   twins.sides[outer.sides[j % 2][j / 2]], twins.length * sizeof(int64_t));
        twins_free(&outer);
        twins_free(&twins);
        twins = joined;
    }
    return twins;
}
