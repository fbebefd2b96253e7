// What becomes of an input on which a program failed: repeated, shrunk, and its cause named.
#pragma once

#include "engine/search.h"

// Zeroed, it holds nothing.
struct failure {
    enum verdict verdict;
    struct test test;
    struct run run;          // on `test`
    struct run sanitized;    // the same, if a sanitizer has something to add to a plain run
    unsigned runs, failures; // on the original input; it is flaky if they differ
    bool fully_shrunk;
    bool stack_overflow;
};

// Takes over the result's test and run.
struct failure study_failure(const struct search_plan *plan, struct search_result *result);
void failure_free(struct failure *failure);

// As save_finding does.
char *save_failure(const char *folder, const struct problem *problem,
                   const struct failure *failure);
