// What becomes of an input on which a program failed: repeated, shrunk, and its cause named.
#pragma once

#include "harness/check/search.h"

// Zeroed, it holds nothing.
struct autopsy {
    enum verdict verdict;
    struct exam exam;
    struct trial trial;      // on `exam`
    struct trial sanitized;  // the same, if a sanitizer has something to add to a plain run
    unsigned runs, failures; // on the original input; it is flaky if they differ
    bool fully_shrunk;
    bool stack_overflow;
};

// Takes over the result's trial.
struct autopsy examine_failure(const struct search_plan *plan, struct search_result *result);
void autopsy_free(struct autopsy *autopsy);
