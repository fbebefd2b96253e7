#include "format/draw/strings.h"

#include "base/memory.h"

#include <string.h>

struct string_style string_style_of(enum wording wording, const char *alphabet, uint32_t habit,
                                    struct choices *choices) {
    const size_t size = strlen(alphabet);
    struct string_style style = {wording, alphabet[habit % size],
                                 alphabet[(habit + 1 + habit / size % MAX(size - 1, 1)) % size],
                                 .period = choose_between(choices, 2, 6)};
    if (habit == 0 && strchr(alphabet, '.') && size > 1) {
        style.plain = '.';
        style.other = (char)(strchr(alphabet, '#') ? '#' : alphabet[*alphabet == '.']);
    }
    style.seed = choose(choices, 1 << 16);
    return style;
}

// Of the infinite Fibonacci word.
static bool is_fibonacci_one(size_t place) {
    const uint64_t golden = 0x9e3779b97f4a7c15U; // the ratio's fraction, in 64 bits
    return (place + 1) * golden < -golden;
}

static char letter_at(const struct string_style *style, const char *alphabet, uint32_t size,
                      struct choices *choices, struct text out, size_t place, size_t row,
                      bool is_last) {
    const char two[] = {style->plain, style->other};
    switch (style->wording) {
    case WORDING_WINDING:
        return two[row % 2 && !is_last && place != (row % 4 == 1 ? out.size - 1 : 0)];
    case WORDING_PERIODIC:
        return two[place % style->period == style->period - 1 ||
                   style->seed >> place % style->period & (place % style->period > 0)];
    case WORDING_MOSTLY_ONE:
        return (char)(!choose_one_in(choices, style->period + 1) ? style->plain
                      : size > 2 && choose_one_in(choices, 4)    ? alphabet[choose(choices, size)]
                                                                 : style->other);
    case WORDING_PALINDROME:
        if (2 * place >= out.size)
            return out.bytes[out.size - 1 - place];
        return (char)(style->seed % 2 ? alphabet[choose(choices, size)] : two[choose(choices, 2)]);
    case WORDING_TWO_LETTERS:
    case WORDING_ECHO:
        return two[choose(choices, 2)];
    case WORDING_FIBONACCI:
        return two[is_fibonacci_one(place)];
    case WORDING_THUE_MORSE:
        return two[((size_t)__builtin_parityll(place) + row) % 2];
    case WORDING_RUNS:
        return (char)(place > 0 && !choose_one_in(choices, style->period)
                          ? out.bytes[place - 1]
                          : alphabet[choose(choices, size)]);
    case WORDING_SORTED:
        return alphabet[(style->seed % 2 ? place : out.size - 1 - place) * size / out.size];
    case WORDING_CHECKERED:
        return two[style->seed % 2 ? (place + row) % 2 : place % 2 && row % 2];
    case WORDING_UNIFORM:
        return alphabet[choose(choices, size)];
    default:
        return style->plain;
    }
}

void spell_in_style(const struct string_style *style, const char *alphabet, struct choices *choices,
                    struct text out, size_t row, bool is_last, struct text echo) {
    const uint32_t size = (uint32_t)strlen(alphabet);
    const size_t start = style->wording == WORDING_ECHO && echo.size > out.size
                             ? choose(choices, (uint32_t)(echo.size - out.size + 1))
                             : 0;
    for (size_t place = 0; place < out.size; place++) {
        const char *copied = style->wording == WORDING_ECHO && echo.size > 0
                                 ? &echo.bytes[(start + place) % echo.size]
                                 : NULL;
        out.bytes[place] =
            (char)(copied && strchr(alphabet, *copied)
                       ? *copied
                       : letter_at(style, alphabet, size, choices, out, place, row, is_last));
    }
    const bool is_regular = style->wording == WORDING_PERIODIC ||
                            style->wording == WORDING_PALINDROME || style->wording == WORDING_ECHO;
    if (out.size > 0 &&
        (style->wording == WORDING_ONE_FLAW || (is_regular && choose_one_in(choices, 4)))) {
        const uint32_t way = choose(choices, 4);
        char *flaw = &out.bytes[way < 2    ? out.size - 1
                                : way == 2 ? 0
                                           : choose(choices, (uint32_t)out.size)];
        *flaw = (char)(*flaw == style->other ? style->plain : style->other);
    }
}
