// What becomes of an input on which a program failed: repeated, shrunk, and its cause named.
#pragma once

#include "engine/finding.h"
#include "engine/search.h"
#include "engine/stack.h"

// Zeroed, it holds nothing. Every run in it is on `test`.
struct failure {
    enum verdict verdict;
    enum role culprit;
    bool unconfirmed; // the oracle refuses some inputs, and has not accepted this one
    struct test test;
    struct run run;             // of the plain build, unless only the sanitized one fails
    struct run sanitized;       // if a sanitizer has something to add to a plain run
    unsigned runs, failures;    // it is flaky if they differ
    bool cut_short;             // shrinking was
    const char *shrinking_note; // the problem's word on it, or NULL
    enum stage stage;           // of the test that failed first
    const char *known_path;     // of that test, if it is a known one
    struct text unshrunk;       // its input, if the problem wants that kept; else it has no bytes
    uint64_t shrink_runs;
    double shrink_seconds;
    enum stack_fault stack;
    bool needs_its_stack; // to fail in the same way by hand
};

// Takes over the result's test and run.
struct failure study_failure(const struct search_plan *plan, struct search_result *result);
void failure_free(struct failure *failure);

static inline bool is_flaky(const struct failure *failure) {
    return failure->failures < failure->runs;
}

// The run in which a sanitizer reported on the program, or NULL.
const struct run *reporting_run(const struct failure *failure);

// Its texts stay the failure's.
struct finding finding_of(const struct failure *failure);

// As save_finding does.
char *save_failure(const char *folder, const struct problem *problem,
                   const struct failure *failure);
