// A term has the value n just when the player to move loses it beside a heap of n stones. One
// good move refutes that, so most of the positions are never seen.
#include "mine/graph/search.h"

#include "base/memory.h"
#include "mine/graph/blocks.h"
#include "mine/graph/moves.h"

#include <string.h>

enum {
    MASK_BITS = 32,
    FIRST_FINDINGS = 64,
    TOKEN_WEIGHT = 13, // a few more kinds of piece are this light than there are tokens
    LARGE_NIMBER = 12,
};

// The pieces at the root. Moves in one half leave the other alone, so the lists of moves serve many
// positions. The lightest pieces are *tokens*: bits, which cancel whichever half they came from.
struct position {
    chomp_id halves[2];
    uint32_t tokens;
};

struct finding {
    struct position position; // all zeros in an empty entry
    uint32_t excluded;        // a bit for each small value that it is proved not to have
    uint32_t value_plus_1;    // 0 while unknown
};

// A move, which wins if the position that it leaves has the value `nimber`.
struct candidate {
    struct position position;
    uint32_t nimber, cost;
};

struct search {
    struct chomp_store *store;
    struct finding *findings;
    size_t capacity, count;
    size_t candidate_count;
};

static uint32_t bit(uint32_t value) {
    return (uint32_t)(value < MASK_BITS) << value % MASK_BITS;
}

static chomp_id first_token(const struct chomp_store *store, uint32_t tokens) {
    return store->tokens[__builtin_ctz(tokens)];
}

static uint32_t prepare_moves(struct chomp_store *store, chomp_id id);

// Parts a term into its tokens and the rest. A piece becomes a token only after all that it can
// become, so a move in a token leaves nothing but tokens.
static void separate(struct chomp_store *store, chomp_id id) {
    if (chomp_term(store, id)->heavy)
        return;
    chomp_id heavy = id;
    uint32_t tokens = 0;
    if (!chomp_term(store, id)->vertex_count) {
        for (uint32_t i = 0; i < chomp_term(store, id)->size; i++) {
            const chomp_id piece = chomp_term(store, id)->words[i];
            separate(store, piece);
            tokens |= chomp_term(store, piece)->tokens;
            if (chomp_term(store, piece)->heavy != piece)
                heavy = chomp_exchange(store, heavy, piece, store->bare);
        }
    } else if (chomp_weight(store, id) <= TOKEN_WEIGHT) {
        prepare_moves(store, id);
        if (store->token_count < CHOMP_MAX_TOKENS) {
            heavy = store->bare;
            tokens = 1u << store->token_count;
            store->tokens[store->token_count++] = id;
        }
    }
    chomp_term(store, id)->heavy = heavy;
    chomp_term(store, id)->tokens = tokens;
}

// Lists a term's moves, separates what they leave, and counts them.
static uint32_t prepare_moves(struct chomp_store *store, chomp_id id) {
    const uint32_t count = chomp_list_moves(store, id);
    if (!chomp_term(store, id)->is_prepared)
        for (uint32_t m = 0; m < count; m++)
            separate(store, chomp_moves(store, id)[m].kept);
    chomp_term(store, id)->is_prepared = true;
    return count;
}

static size_t home(const struct search *search, struct position position) {
    uint64_t hash = ((uint64_t)position.halves[0] << 32 | position.halves[1]) * 0x9e3779b97f4a7c15 +
                    position.tokens;
    hash = (hash ^ hash >> 32) * 0xbf58476d1ce4e5b9;
    return (size_t)((hash >> 32) * search->capacity >> 32);
}

// The entry of a position, or the empty one where it would go, starting from its home.
static struct finding *find(const struct search *search, size_t at, struct position position) {
    for (;; at = (at + 1) & (search->capacity - 1)) {
        struct finding *finding = &search->findings[at];
        if (!finding->position.halves[0] | !memcmp(&finding->position, &position, sizeof position))
            return finding;
    }
}

static struct finding *look_up(const struct search *search, struct position position) {
    return find(search, home(search, position), position);
}

static void resize(struct search *search, size_t capacity) {
    struct chomp_store *store = search->store;
    const struct search old = *search;
    search->findings = chomp_renew(store, CHOMP_FINDINGS, capacity * sizeof(struct finding));
    search->capacity = capacity;
    for (size_t i = 0; i < old.capacity; i++) {
        chomp_spend(store, 1);
        if (old.findings[i].position.halves[0])
            *look_up(search, old.findings[i].position) = old.findings[i];
    }
    chomp_release(store, CHOMP_RETIRED);
}

static struct finding *record(struct search *search, struct position position, uint32_t excluded) {
    if (search->count >= search->capacity / 8 * 5)
        resize(search, 2 * search->capacity);
    struct finding *finding = look_up(search, position);
    search->count += !finding->position.halves[0];
    finding->position = position;
    finding->excluded |= excluded;
    return finding;
}

enum { IN_TOKEN = 2 };

// An option before it has been looked up.
struct option {
    struct position position;
    uint16_t nimbers[2];
    uint32_t home;
};

// Appends the options that the moves in `part` give. `part` is half `side` of `rest`, or else, for
// IN_TOKEN, a token that has been taken out of `rest`.
static struct option *add_options(const struct search *search, struct option *next, chomp_id part,
                                  struct position rest, size_t side) {
    const struct chomp_store *store = search->store;
    const struct chomp_move *move = chomp_moves(store, part);
    for (uint32_t count = chomp_term(store, part)->move_count; count--; move++, next++) {
        const struct chomp_term *kept = chomp_term(store, move->kept);
        const struct position position = {
            {side == 0 ? kept->heavy : rest.halves[0], side == 1 ? kept->heavy : rest.halves[1]},
            rest.tokens ^ kept->tokens};
        const size_t at = home(search, position);
        __builtin_prefetch(&search->findings[at]);
        *next = (struct option){position, {move->nimbers[0], move->nimbers[1]}, (uint32_t)at};
    }
    return next;
}

static struct candidate *candidates(const struct search *search) {
    return search->store->buffers[CHOMP_CANDIDATES].bytes;
}

// Pushes the moves that are not yet known to miss the value `nimber`, or none if one is known to
// reach it: then returns true. Adds the values that moves are known to reach to `excluded`.
static bool survey(struct search *search, struct position position, uint32_t nimber,
                   uint32_t *excluded) {
    struct chomp_store *store = search->store;
    size_t count = 0;
    uint32_t rootless_value = 0;
    for (size_t side = 0; side < 2; side++) {
        count += prepare_moves(store, position.halves[side]);
        rootless_value ^= chomp_term(store, position.halves[side])->rootless_value;
    }
    for (uint32_t rest = position.tokens; rest; rest &= rest - 1) {
        count += chomp_term(store, first_token(store, rest))->move_count;
        rootless_value ^= chomp_term(store, first_token(store, rest))->rootless_value;
    }
    chomp_spend(store, count);
    struct option *options = chomp_room(store, CHOMP_SCRATCH, count * sizeof *options);
    struct option *end = add_options(search, options, position.halves[0], position, 0);
    end = add_options(search, end, position.halves[1], position, 1);
    for (uint32_t rest = position.tokens; rest; rest &= rest - 1) {
        struct position without = position;
        without.tokens ^= rest & -rest;
        end = add_options(search, end, first_token(store, rest), without, IN_TOKEN);
    }

    size_t top = search->candidate_count;
    struct candidate *list = chomp_room(store, CHOMP_CANDIDATES, (top + 2 * count) * sizeof *list);
    uint32_t reached = bit(rootless_value);
    bool wins = rootless_value == nimber;
    // Which way a look-up falls cannot be predicted, so nothing here branches on it.
    for (const struct option *option = options; option < end; option++) {
        const struct finding *finding = find(search, option->home, option->position);
        const bool is_known = finding->value_plus_1;
#pragma GCC unroll 2
        for (size_t i = 0; i < 2; i++) {
            const uint32_t value = (finding->value_plus_1 - 1) ^ option->nimbers[i];
            const uint32_t wanted = nimber ^ option->nimbers[i];
            reached |= bit(value);
            wins |= is_known & (value == nimber);
            list[top] = (struct candidate){option->position, wanted, 0};
            top += !is_known & !(finding->excluded & bit(wanted)) &
                   (!i | (option->nimbers[0] != option->nimbers[1]));
        }
    }
    *excluded |= reached;
    if (!wins)
        search->candidate_count = top;
    return wins;
}

// Light positions are cheap to settle, and so are small heaps.
static uint32_t cost(const struct chomp_store *store, const struct candidate *candidate) {
    const struct position position = candidate->position;
    uint32_t weight =
        chomp_weight(store, position.halves[0]) + chomp_weight(store, position.halves[1]);
    for (uint32_t rest = position.tokens; rest; rest &= rest - 1)
        weight += chomp_weight(store, first_token(store, rest));
    return 2 * weight + candidate->nimber;
}

static bool equals(struct search *search, struct position position, uint32_t nimber);

// Tries the candidates from `first` on, the cheapest first, and pops them.
static bool some_candidate_wins(struct search *search, size_t first) {
    for (size_t i = first; i < search->candidate_count; i++)
        candidates(search)[i].cost = cost(search->store, &candidates(search)[i]);
    bool wins = false;
    while (!wins && search->candidate_count > first) {
        struct candidate *list = candidates(search), *best = &list[first];
        for (size_t i = first + 1; i < search->candidate_count; i++)
            best = list[i].cost < best->cost ? &list[i] : best;
        const struct candidate tried = *best;
        *best = list[--search->candidate_count];
        wins = equals(search, tried.position, tried.nimber);
    }
    search->candidate_count = first;
    return wins;
}

static bool equals(struct search *search, struct position position, uint32_t nimber) {
    const struct finding *known = look_up(search, position);
    if (known->value_plus_1)
        return known->value_plus_1 - 1 == nimber;
    if (known->excluded & bit(nimber))
        return false;
    chomp_descend(search->store);
    const size_t first = search->candidate_count;
    uint32_t excluded = 0;
    bool wins = survey(search, position, nimber, &excluded) || some_candidate_wins(search, first);
    if (!wins) {
        // Only taking from the heap is left, and the value is `nimber` at most.
        record(search, position, excluded | (-bit(nimber) ^ bit(nimber)));
        for (uint32_t less = 0; !wins && less < nimber; less++)
            wins = equals(search, position, less);
    }
    chomp_ascend(search->store);
    if (wins)
        record(search, position, excluded | bit(nimber));
    else
        record(search, position, 0)->value_plus_1 = nimber + 1;
    return !wins;
}

// The least value from `least` to `most` that the term has, or `most` + 1.
static uint32_t search_between(struct chomp_store *store, chomp_id id, uint32_t least,
                               uint32_t most) {
    struct search search = {.store = store};
    resize(&search, FIRST_FINDINGS);
    const chomp_id half = chomp_half(store, id);
    const chomp_id halves[] = {half, chomp_exchange(store, id, CHOMP_NOTHING, half)};
    struct position position = {0};
    for (size_t side = 0; side < 2; side++) {
        separate(store, halves[side]);
        position.halves[side] = chomp_term(store, halves[side])->heavy;
        position.tokens ^= chomp_term(store, halves[side])->tokens;
    }
    uint32_t value = least;
    while (value <= most && !equals(&search, position, value))
        value++;
    chomp_release(store, CHOMP_FINDINGS);
    return value;
}

bool chomp_search_equals(struct chomp_store *store, chomp_id id, uint32_t nimber) {
    // Few positions have large values, so a move to one is rare, and dear to look for.
    return search_between(store, id, nimber < LARGE_NIMBER ? nimber : 0, nimber) == nimber;
}

uint32_t chomp_search_value(struct chomp_store *store, chomp_id id) {
    return search_between(store, id, 0, UINT32_MAX);
}
