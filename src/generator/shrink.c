#include "generator/shrink.h"

#include "base/memory.h"
#include "generator/attempt.h"

enum { MOST_LOWERED = 200, SMALL_TAPE = 256, SMALL_SEEDS = 10 };

// No more than the shrinker wants, and fewer of a generator that is slow to start.
static uint64_t fresh_tries_for(const struct attempt *attempt) {
    static const uint64_t tries[] = {[START_QUICK] = 200, [START_MODERATE] = 60};
    return MIN(attempt->shrinker->fresh_tries,
               tries[attempt->generator->generator->program->language->start_cost]);
}

// A generator may take its size from a small seed.
static void try_seeds(struct attempt *attempt, uint64_t count) {
    for (uint32_t i = 1; i <= count; i++) {
        start_afresh(attempt, 0);
        attempt->next.seed = i <= SMALL_SEEDS ? i : choose_seed(&attempt->choices);
        try_next(attempt, NULL);
    }
}

static bool is_count(const struct attempt *attempt, size_t place) {
    for (size_t i = 0; i < attempt->count_count; i++)
        if (attempt->counts[i] == place)
            return true;
    return false;
}

// Shuffles and bystanders go in a few runs this way.
static void zero_spans(struct attempt *attempt) {
    enum { MOST_SPANS = 8 };
    for (size_t spans = 2; spans <= MOST_SPANS && 2 * spans <= best_tape(attempt)->length;
         spans *= 2)
        for (size_t span = 0; span < spans; span++) {
            uint64_t *words = start_from_best(attempt);
            const size_t length = attempt->next.length;
            for (size_t place = span * length / spans; place < (span + 1) * length / spans; place++)
                words[place] = is_count(attempt, place) ? words[place] : 0;
            try_next(attempt, NULL);
        }
}

// Keeps the order of the values, and which are equal.
static void try_ranks(struct attempt *attempt) {
    const struct tape *best = best_tape(attempt);
    if (best->length > MOST_LOWERED)
        return;
    uint64_t *words = start_from_best(attempt), floor = 0;
    for (uint64_t rank = 1;; rank++) {
        uint64_t least = UINT64_MAX;
        for (size_t i = 0; i < best->length; i++)
            least = best->words[i] > floor && !is_count(attempt, i) ? MIN(least, best->words[i])
                                                                    : least;
        if (least == UINT64_MAX)
            break;
        for (size_t i = 0; i < best->length; i++)
            words[i] = best->words[i] == least && !is_count(attempt, i) ? rank : words[i];
        floor = least;
    }
    try_next(attempt, NULL);
}

// Together with the later words that equal it, and failing that alone.
static bool try_value(struct attempt *attempt, size_t place, uint64_t word) {
    uint64_t *words = start_from_best(attempt);
    const uint64_t old = words[place];
    for (size_t i = place; i < attempt->next.length; i++)
        words[i] = words[i] == old && !is_count(attempt, i) ? word : words[i];
    return try_next(attempt, NULL) || try_word(attempt, place, word, NULL);
}

// Toward the word that prints as zero, which is not the word zero where a range starts below it.
static void lower_value(struct attempt *attempt, size_t place) {
    const uint64_t word = best_tape(attempt)->words[place];
    struct effect effect;
    if (is_count(attempt, place) || try_word(attempt, place, word == 0, &effect) ||
        effect.changes_shape)
        return;
    const int64_t least = word == 0 ? effect.before : effect.after;
    const uint64_t origin = effect.is_numeric && least < 0 ? (uint64_t)-least : 0;
    const bool below = word < origin;
    uint64_t distance = below ? origin - word : word - origin;
    for (uint64_t near = 0; near < MIN(distance, 3); near++)
        if (try_value(attempt, place, below ? origin - near : origin + near))
            return;
    static const uint64_t divisors[] = {1000, 10, 2};
    for (size_t i = 0; i < COUNT_OF(divisors); i++)
        while (distance / divisors[i] > 2 && place < best_tape(attempt)->length &&
               try_value(attempt, place,
                         below ? origin - distance / divisors[i] : origin + distance / divisors[i]))
            distance /= divisors[i];
}

// Other values, under counts that are about the best's or lower.
static void start_from_counts(struct attempt *attempt) {
    struct choices *choices = &attempt->choices;
    const struct tape *best = best_tape(attempt);
    uint64_t *words = start_afresh(attempt, MIN(best->length + 8, (size_t)TAPE_CAPACITY));
    const uint32_t way = choose_between(choices, keeps_values(attempt), 3),
                   spread = choose_between(choices, 2, 8);
    for (size_t i = 0; i < attempt->next.length; i++)
        words[i] = way == 0 ? choose(choices, spread)
                   : way == 1 && i < best->length && !choose_one_in(choices, 4)
                       ? best->words[i]
                       : choose_word(choices);
    const size_t lowered = choose(choices, (uint32_t)attempt->count_count);
    // A count that is at its least was never seen to be one.
    for (size_t i = 0; i < MIN(attempt->counts[attempt->count_count - 1], best->length); i++)
        words[i] = best->words[i] == 0 && !choose_one_in(choices, 8) ? 0 : words[i];
    for (size_t i = 0; i < attempt->count_count && attempt->counts[i] < best->length; i++) {
        const uint64_t word = best->words[attempt->counts[i]], first = choose_word(choices),
                       second = choose_word(choices);
        words[attempt->counts[i]] = i == lowered && word > 0    ? MAX(first % word, second % word)
                                    : choose_one_in(choices, 2) ? word
                                                                : first % MAX(word + 2, word);
    }
}

// Edits end in a local minimum. Small inputs drawn afresh get out of it.
static bool try_strangers(struct attempt *attempt) {
    const struct test *best = &attempt->shrinker->best;
    const size_t tokens = best->size;
    for (uint64_t tries = 0; tries < fresh_tries_for(attempt) && best->size == tokens; tries++) {
        if (attempt->count_count > 0 && (tries % 4 > 0 || keeps_values(attempt)))
            start_from_counts(attempt);
        else
            lean(start_afresh(attempt, SMALL_TAPE), SMALL_TAPE, &attempt->choices);
        attempt->next.seed = choose_seed(&attempt->choices);
        try_next(attempt, NULL);
    }
    return best->size < tokens;
}

// With every count at its least, there is no shorter input to find.
static bool has_a_count_to_lower(const struct attempt *attempt) {
    for (size_t i = 0; i < attempt->count_count; i++)
        if (attempt->counts[i] < best_tape(attempt)->length &&
            best_tape(attempt)->words[attempt->counts[i]] > 0)
            return true;
    return false;
}

static void drop_items(struct attempt *attempt) {
    do {
        while (shrink_counts(attempt))
            if (!keeps_values(attempt))
                zero_spans(attempt);
    } while ((has_a_count_to_lower(attempt) || best_tape(attempt)->length == 1) &&
             try_strangers(attempt));
}

static void shrink_tape(struct attempt *attempt) {
    drop_items(attempt);
    if (keeps_values(attempt)) {
        guard_start_lowering(&attempt->guard, attempt->shrinker->best.input);
        // Those that were tried may be allowed now.
        seen_free(&attempt->tried);
        shrink_counts(attempt);
    }
    zero_spans(attempt);
    try_ranks(attempt);
    for (size_t place = 0; place < MIN(best_tape(attempt)->length, (size_t)MOST_LOWERED); place++)
        lower_value(attempt, place);
}

// By its source, or since the tape is not all that decides what it prints.
static bool has_other_randomness(struct attempt *attempt) {
    const struct program *program = attempt->generator->generator->program;
    const struct test *best = &attempt->shrinker->best;
    if (program->is_source && program_mentions(program, program->language->other_randomness))
        return true;
    struct tape tape = *tape_of(best);
    if (tape.length >= attempt->generator->capacity)
        return false;
    tape.seed = tape.seed % INT32_MAX + 1;
    struct test again = generate(attempt->generator, tape, NULL);
    const bool differs = !same_text(again.input, best->input);
    test_free(&again);
    return differs;
}

void shrink_by_generator(struct shrinker *shrinker, struct generator_runner *generator,
                         bool is_validated) {
    struct attempt attempt = {shrinker, generator, .choices = choices_seeded(0, 0)};
    const bool on_tape = generator->runner.program->name && is_on_tape(generator->generator);
    if (!best_tape(&attempt) && generator->runner.program->name)
        try_seeds(&attempt, fresh_tries_for(&attempt));
    const bool has_tape = on_tape && best_tape(&attempt) && best_tape(&attempt)->length > 0;
    if (!best_tape(&attempt)) {
        shrinker->note = "It was not shrunk, since the generator did not print it.";
    } else if (!has_tape || has_other_randomness(&attempt)) {
        try_seeds(&attempt, (has_tape ? 1 : 5) * fresh_tries_for(&attempt));
        shrinker->note = !on_tape ? "With the generator's own random numbers, this is only the "
                                    "shortest failure of many seeds."
                         : has_tape
                             ? "The generator has random numbers that are out of referee's reach, "
                               "such as numpy's, so a much smaller input may fail too."
                             : "The generator's random numbers are out of referee's reach, so this "
                               "is only the shortest failure of many seeds.";
    }
    if (has_tape) {
        attempt.guard = is_validated ? (struct guard){0} : guard_for(shrinker->best.input);
        shrink_tape(&attempt);
    }
    guard_free(&attempt.guard);
    free(attempt.next.words);
    seen_free(&attempt.tried);
}
