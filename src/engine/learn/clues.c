#include "engine/learn/clues.h"

#include "base/memory.h"

#include <ctype.h>

// Constants stay below this, so that their neighbours are numbers too.
#define LARGEST ((int64_t)1 << 62)

static void add_number(struct constants *constants, long double number) {
    bool is_new = number >= 2 && number <= LARGEST && number == (int64_t)number &&
                  constants->count < MOST_CONSTANTS;
    for (size_t i = 0; is_new && i < constants->count; i++)
        is_new = constants->items[i] != (int64_t)number;
    if (is_new)
        constants->items[constants->count++] = (int64_t)number;
}

// With its separators and its suffix, as in 1'000LL. Gives 0 for one that is too long.
static long double read_number(const char **at) {
    char digits[40];
    size_t size = 0;
    for (const char *start = *at;
         isalnum((unsigned char)**at) || **at == '.' || **at == '_' ||
         (**at == '\'' && *at > start && isxdigit((unsigned char)(*at)[1]));
         ++*at)
        if (**at != '_' && **at != '\'' && size++ < sizeof digits - 1)
            digits[size - 1] = **at;
    digits[size < sizeof digits ? size : 0] = '\0';
    return strtold(digits, NULL);
}

static long double apply(const char *sign, long double left, long double right) {
    const bool is_shift = *sign == '<';
    if (!is_shift && sign[1] != '*')
        return *sign == '*' ? left * right : *sign == '+' ? left + right : left - right;
    long double result = is_shift ? left : 1;
    for (unsigned i = 0; i < 128 && i < right; i++)
        result *= is_shift ? 2 : left;
    return result;
}

// From left to right, which serves for the constants that people write.
static const char *read_constant(struct clues *clues, const char *at, bool is_divisor) {
    static const char *const signs[] = {"**", "<<", "*", "+", "-"};
    long double value = read_number(&at);
    for (size_t i = 0; i < COUNT_OF(signs); i++) {
        const char *sign = at + strspn(at, " )");
        if (!starts_with(sign, signs[i]))
            continue;
        const char *next = sign + strlen(signs[i]);
        next += strspn(next, " ");
        if (!isdigit((unsigned char)*next))
            break;
        add_number(&clues->numbers, value);
        at = next;
        value = apply(signs[i], value, read_number(&at));
    }
    add_number(&clues->numbers, value);
    add_number(&clues->divisors, is_divisor ? value : 0);
    return at;
}

static const char *read_literal(struct clues *clues, const char *at) {
    const char quote = *at++, *start = at;
    while (*at && *at != quote && *at != '\n')
        at += *at == '\\' && at[1] ? 2 : 1;
    const size_t size = (size_t)(at - start);
    bool is_new = size > 0 && size <= LONGEST_LITERAL && clues->literal_count < MOST_LITERALS &&
                  strcspn(start, "%\\") >= size;
    for (size_t i = 0; is_new && i < clues->literal_count; i++)
        is_new = strlen(clues->literals[i]) != size || !starts_with(start, clues->literals[i]);
    if (is_new)
        memcpy(clues->literals[clues->literal_count++], start, size);
    return at + (*at != '\0');
}

void add_constants(struct clues *clues, struct text source, const struct language *language) {
    char last = '\0';
    // The base of Java's own hash of a string.
    add_number(&clues->numbers, text_find(source, "hashCode") ? 31 : 0);
    for (const char *at = source.bytes; *at;) {
        const char first = *at;
        if (starts_with(at, language->comment ? language->comment : "//")) {
            at += strcspn(at, "\n");
        } else if (starts_with(at, "/*")) {
            const char *end = strstr(at + 2, "*/");
            at = end ? end + 2 : at + strlen(at);
        } else if (isdigit((unsigned char)first)) {
            at = read_constant(clues, at, last == '%');
        } else if (first == '"' || first == '\'') {
            at = read_literal(clues, at);
        } else if (isalpha((unsigned char)first) || first == '_') {
            while (isalnum((unsigned char)*at) || *at == '_')
                at++;
        } else {
            at++;
        }
        last = (char)(strchr(" (=", first) ? last : first);
    }
}

unsigned hints_in(struct text source, const struct language *language) {
    return (text_find_any(source, language->chained_tables) ? HINT_CHAINED_TABLE : 0U) |
           (text_find_any(source, language->probed_tables) ? HINT_PROBED_TABLE : 0U) |
           (TEXT_FIND_ANY(source, "ueue", "eque", "heap", "spfa", "SPFA", "tail", "inq", "front")
                ? HINT_QUEUE
                : 0U) |
           (TEXT_FIND_ANY(source, "hash", "Hash", "HASH", "base", "Base", "BASE", "unsigned",
                          "uint")
                ? HINT_HASH
                : 0U) |
           (TEXT_FIND_ANY(source, "prime", "Prime", "iller", "ermat", "ollard") ? HINT_PRIME : 0U);
}

int64_t choose_constant(const struct clues *clues, struct choices *choices, int64_t low,
                        int64_t high) {
    enum { TRIES = 8 };
    static const int64_t nudges[] = {0, 0, 0, 0, 0, 0, 1, 1, 1, -1, -1, 2};
    const __int128 span = (__int128)high - low;
    for (unsigned i = 0; i < TRIES && clues->numbers.count > 0; i++) {
        const bool divides = clues->divisors.count > 0 && choose_one_in(choices, 2);
        const struct constants *from = divides ? &clues->divisors : &clues->numbers;
        const int64_t constant = from->items[choose(choices, (uint32_t)from->count)];
        __int128 number = low < 0 && choose_one_in(choices, 3) ? -constant : constant;
        if (divides || choose_one_in(choices, 8))
            number = (low + (__int128)choose_up_to(choices, (uint64_t)span)) / constant * constant;
        number +=
            divides && !choose_one_in(choices, 4) ? 0 : nudges[choose(choices, COUNT_OF(nudges))];
        number += choose_one_in(choices, 6) ? choose(choices, 12) : 0;
        if (number >= low && number <= high)
            return (int64_t)number;
    }
    return choose_one_in(choices, 2) ? low : high;
}
