#include "generator/mutate.h"

#include "base/memory.h"

enum { MOST_GROWTH = 64 };

// A draw is seldom printed as it is, but one more or less in it is one more or less in the input.
static uint64_t next_word(const struct tape *tape, size_t place, const struct mutation *mutation,
                          struct choices *choices) {
    const uint64_t old = tape->words[place], sign = choose_one_in(choices, 2) ? 1 : UINT64_MAX,
                   gap = (uint64_t)mutation->operands.right - (uint64_t)mutation->operands.left;
    switch (choose(choices, gap ? 12 : 7)) {
    case 0:
        return choose_word(choices);
    case 1:
        return old + sign * choose_between(choices, 1, 3);
    case 2:
        return sign == 1 ? choose(choices, 3) : UINT64_MAX - choose(choices, 3);
    case 3:
    case 4:
        return tape->words[choose(choices, (uint32_t)tape->length)];
    case 5:
    case 6: {
        const uint64_t constant = (uint64_t)choose_constant(mutation->clues, choices, 0, INT64_MAX);
        return constant - choose(choices, 2);
    }
    default:
        return old + sign * gap;
    }
}

// A word that is next to an operand, or else any.
static size_t choose_place(const struct tape *tape, struct operands operands,
                           struct choices *choices) {
    const size_t start = choose(choices, (uint32_t)tape->length);
    for (size_t i = choose_one_in(choices, 2) ? 0 : tape->length; i < tape->length; i++) {
        const uint64_t word = tape->words[(start + i) % tape->length];
        if ((uint64_t)operands.left - word <= 1 || (uint64_t)operands.right - word <= 1)
            return (start + i) % tape->length;
    }
    return start;
}

struct tape mutate_tape(const struct mutation *mutation, struct choices *choices) {
    enum { MOST_EDITS = 4 };
    const struct tape *parent = mutation->parent->form, *other = mutation->other->form;
    struct tape tape = {
        parent->seed,
        allocate(parent->length + (size_t)MOST_EDITS * MOST_GROWTH, sizeof *tape.words),
        parent->length};
    memcpy(tape.words, parent->words, tape.length * sizeof *tape.words);
    for (uint32_t edits = choose_one_in(choices, 2) ? 1 : choose_between(choices, 2, MOST_EDITS);
         edits > 0 && tape.length > 0; edits--) {
        const size_t place = choose_place(&tape, mutation->operands, choices),
                     left = tape.length - place;
        const size_t most = choose_one_in(choices, 2) ? 4 : MOST_GROWTH;
        const size_t count = choose_between(choices, 1, (uint32_t)MIN(left, most));
        uint64_t *at = tape.words + place;
        const uint32_t way = choose(choices, 10);
        if (way == 0 && count < tape.length) {
            memmove(at, at + count, (left - count) * sizeof *at);
            tape.length -= count;
        } else if (way == 1) {
            memmove(at + count, at, left * sizeof *at);
            tape.length += count;
        } else if (way == 2 && other->length > place) {
            memcpy(at, other->words + place, MIN(count, other->length - place) * sizeof *at);
        } else {
            *at = next_word(&tape, place, mutation, choices);
            for (size_t i = 1; way == 3 && i < count; i++)
                at[i] = *at;
        }
    }
    return tape;
}
