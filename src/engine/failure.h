// An input that did not pass, and what became of it: shrunk, its cause named, and saved.
#pragma once

#include "engine/evaluate.h"
#include "engine/finding.h"

enum stack_fault {
    STACK_NOT_AT_FAULT,
    STACK_TOO_SMALL,   // with a larger one it does not crash
    STACK_EATS_MEMORY, // most of the memory of an MLE
    STACK_ENDLESS,     // it fills a roomy one too
};

// Zeroed, there is none.
struct failure {
    struct decision decision;
    struct test test;
    struct observation seen;
    enum stage stage;            // of the test that failed first
    const char *known_path;      // of that test, if it is a known one
    const struct attack *attack; // that it was built as, or NULL
    bool report_is_old;          // a sanitizer has also reported on an input with the right output

    // From its study.
    struct text unshrunk;       // the first input, if a generator made it; else it has no bytes
    bool cut_short;             // shrinking was
    const char *shrinking_note; // the problem's word on it, or NULL
    uint64_t shrink_runs;
    double shrink_seconds;
    enum stack_fault stack;
    bool needs_its_stack; // to fail in the same way by hand
};

static inline bool is_held(const struct failure *failure) {
    return failure->decision.outcome > OUTCOME_PASS;
}

// Whether the solution is to blame for it.
static inline bool is_finding(const struct failure *failure) {
    return failure->decision.outcome >= OUTCOME_WEAK;
}

void failure_free(struct failure *failure);

// The run of the program that is blamed or doubted: of the solution's plain build, if that fails.
const struct run *failing_run(const struct failure *failure);

// The run in which a sanitizer reported on that program, or NULL.
const struct run *reporting_run(const struct failure *failure);

// What a judge would say of that program, or RE for a memory error.
enum verdict failure_verdict(const struct failure *failure);

// The attack that the input was built as, if the failure is of the kind that it aims at; or NULL.
const struct attack *attack_behind(const struct failure *failure);

// Its texts stay the failure's.
struct finding finding_of(const struct failure *failure);

// As save_finding does.
char *save_failure(const char *folder, const struct problem *problem,
                   const struct failure *failure);
