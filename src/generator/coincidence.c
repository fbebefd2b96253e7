#include "generator/coincidence.h"

#include "base/bits.h"
#include "base/choices.h"
#include "base/memory.h"
#include "engine/tokens.h"

#define EACH_TOKEN(name, text) \
    for (struct token name = {0}; ((name) = next_token(text, name)).size > 0;)

static uint64_t hash_of(struct token token) {
    return fingerprint(token.bytes, token.size);
}

// A row of 0 and 1 is no number.
static bool is_wide(const struct guard *guard, struct token token) {
    if (guard->wide_digits == 0 || strspn(token.bytes, "-.0123456789") < token.size ||
        strspn(token.bytes, "-.01") >= token.size)
        return false;
    size_t digits = 0;
    for (size_t at = strspn(token.bytes, "-.0"); at < token.size; at++)
        digits += token.bytes[at] != '.';
    return digits >= guard->wide_digits;
}

static size_t count_wide(const struct guard *guard, struct text text) {
    size_t count = 0;
    EACH_TOKEN (token, text)
        count += is_wide(guard, token);
    return count;
}

static size_t count_wide_ties(const struct guard *guard, struct text text) {
    struct seen values = {0};
    size_t ties = 0;
    EACH_TOKEN (token, text)
        ties += is_wide(guard, token) && !seen_first(&values, hash_of(token));
    seen_free(&values);
    return ties;
}

// How many different letters a word has; 0 if it is no word.
static unsigned variety_of(struct token token) {
    uint64_t letters = 0;
    for (size_t at = 0; at < token.size; at++) {
        const unsigned letter = (unsigned)(token.bytes[at] | 32) - 'a';
        if (letter >= 26)
            return 0;
        letters |= (uint64_t)1 << letter;
    }
    return count_bits(letters);
}

struct guard guard_for(struct text failing) {
    // Among t values from a range of t * t / 8, two are likely to be equal anyway.
    const uint64_t tokens = count_tokens(failing);
    struct guard guard = {.wide_digits = 4};
    for (uint64_t range = 10000; range < tokens * tokens / 8; range *= 10)
        guard.wide_digits++;
    guard.wide_digits = count_wide(&guard, failing) > 0 ? guard.wide_digits : 0;
    struct seen words = {0};
    size_t varied = 0;
    EACH_TOKEN (token, failing) {
        if (variety_of(token) > 0 && !seen_first(&words, hash_of(token)))
            seen_first(&guard.repeated_words, hash_of(token));
        else
            varied += variety_of(token) >= 4;
    }
    guard.guards_words = varied >= 2 && varied > 2 * guard.repeated_words.count;
    seen_free(&words);
    return guard;
}

void guard_free(struct guard *guard) {
    seen_free(&guard->repeated_words);
    free(guard->before_lowering.bytes);
}

void guard_start_lowering(struct guard *guard, struct text best) {
    guard->before_lowering = text_copy(best.bytes, best.size);
}

static bool repeats_a_word(const struct guard *guard, struct text candidate) {
    struct seen words = {0};
    bool repeats = false;
    EACH_TOKEN (token, candidate)
        repeats |= variety_of(token) > 0 && !seen_first(&words, hash_of(token)) &&
                   !seen_has(&guard->repeated_words, hash_of(token));
    seen_free(&words);
    return repeats;
}

// A cut that shifts the draws puts small ones in the place of wide ones, and then far more wide
// numbers go than their share.
static bool keeps_wide_numbers(const struct guard *guard, struct text best, struct text candidate) {
    const size_t tokens = count_tokens(best), left = count_tokens(candidate);
    const size_t wide = count_wide(guard, best), wide_left = count_wide(guard, candidate);
    return wide + left <= wide_left + tokens && 2 * (wide_left + 1) * tokens > wide * left &&
           count_wide_ties(guard, candidate) <= count_wide_ties(guard, best);
}

enum { MOST_POINTS = 40 };

// Pairs of wide numbers that start a line.
struct points {
    long double at[MOST_POINTS][2];
    size_t count;
};

static bool on_a_line(const struct points *points, size_t i, size_t j, size_t k) {
    const long double *a = points->at[i], *b = points->at[j], *c = points->at[k];
    const long double area = (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
    return area < 1e-9L && area > -1e-9L;
}

static bool brings_a_line(const struct points *before, const struct points *after) {
    for (size_t i = 0; i < after->count; i++)
        for (size_t j = 0; j < i; j++)
            for (size_t k = 0; k < j; k++)
                if (on_a_line(after, i, j, k) && !on_a_line(before, i, j, k))
                    return true;
    return false;
}

static bool keeps_values_apart(const struct guard *guard, struct text candidate) {
    struct seen values = {0}, changes = {0};
    struct points points[2] = {0};
    struct token now = {0};
    bool is_apart = count_tokens(candidate) == count_tokens(guard->before_lowering), has_x = false;
    EACH_TOKEN (was, guard->before_lowering) {
        now = next_token(candidate, now);
        long double old_value = 0, value = 0;
        const bool counts = is_apart && is_wide(guard, was) && token_number(was, &old_value);
        // A value may stand twice only where it comes from one old value.
        if (counts && seen_first(&changes, scramble(hash_of(was)) + hash_of(now)))
            is_apart = seen_first(&values, hash_of(now)) && token_number(now, &value) && value != 0;
        if (counts && points->count < MOST_POINTS &&
            (was.number == 1 || (was.number == 2 && has_x))) {
            points[0].at[points[0].count][was.number - 1] = old_value;
            token_number(now, &points[1].at[points[1].count][was.number - 1]);
            points[1].count = points[0].count += was.number == 2;
        }
        has_x = counts && was.number == 1;
    }
    seen_free(&values);
    seen_free(&changes);
    return is_apart && !brings_a_line(&points[0], &points[1]);
}

bool guard_allows(const struct guard *guard, struct text best, struct text candidate) {
    if (guard->guards_words && repeats_a_word(guard, candidate))
        return false;
    return guard->wide_digits == 0 ||
           (guard->before_lowering.bytes ? keeps_values_apart(guard, candidate)
                                         : keeps_wide_numbers(guard, best, candidate));
}

// The first line mostly holds counts, unless it is the only one.
char *describe_coincidences(struct text input) {
    enum { LONGEST = 30 };
    const char *first_break = memchr(input.bytes, '\n', input.size);
    const bool has_more = first_break && first_break[strspn(first_break, " \r\n")];
    struct seen values = {0};
    struct token repeated = {0};
    bool has_zero = false;
    EACH_TOKEN (token, input) {
        if (has_more && token.line == 1)
            continue;
        repeated = !seen_first(&values, hash_of(token)) && repeated.size == 0 ? token : repeated;
        has_zero |= token.size == 1 && *token.bytes == '0';
    }
    seen_free(&values);
    if (repeated.size > 0)
        return text_format("equal values (%.*s stands more than once)%s",
                           (int)MIN(repeated.size, LONGEST), repeated.bytes,
                           has_zero ? " and a zero" : "");
    return text_format(
        "%s",
        has_zero ? "a zero" : "values that are next to each other, or at the ends of their ranges");
}
