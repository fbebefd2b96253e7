// A failing input with both outputs: how it is saved and shown.
#pragma once

#include "base/text.h"

struct finding {
    struct text input, expected, got;
};

void finding_free(struct finding *finding);

// Saves FOLDER/LABEL-HASH.in, .ans and .got, and returns that path without an ending. Nothing is
// overwritten. If it cannot be saved, this complains, puts the input on standard error and returns
// NULL.
char *save_finding(const char *folder, const char *label, const struct finding *finding);

// "Saved:   STEM.in, with .ans and .got beside it"
void show_saved(FILE *out, const char *stem);

#define CUT_SHORT_NOTE "Shrinking was cut short, so a smaller input may fail too."
