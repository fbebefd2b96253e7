// What a generator's author may have left to chance: that values from a wide range differ, are not
// zero and lie on no line, and that long random words differ. Shrinking must bring in none of that.
#pragma once

#include "base/seen.h"
#include "base/text.h"

// Zeroed, it allows anything.
struct guard {
    size_t wide_digits; // a number with so many is from a wide range; 0 if there is none
    bool guards_words;
    struct seen repeated_words; // in the failing input
    // Once values are being lowered: the input before that, whose wide numbers keep their places.
    struct text before_lowering;
};

struct guard guard_for(struct text failing);
void guard_free(struct guard *guard);

// First items are dropped, and wide numbers stay as chance drew them. After this they may shrink,
// and the number of tokens stays.
void guard_start_lowering(struct guard *guard, struct text best);

bool guard_allows(const struct guard *guard, struct text best, struct text candidate);

// What chance would seldom give in this input, as a new string.
char *describe_coincidences(struct text input);
