// Whether a failure comes of the stack, found by running the program with other stacks.
#pragma once

#include "engine/worker.h"

enum { USUAL_STACK_MB = 8, ROOMY_STACK_MB = 1024 };

enum stack_fault {
    STACK_NOT_AT_FAULT,
    STACK_TOO_SMALL,   // with a larger one it does not crash
    STACK_EATS_MEMORY, // most of the memory of an MLE
    STACK_ENDLESS,     // it fills a roomy one too
};

// `failed` is a plain run that fails every time.
enum stack_fault stack_fault_of(struct worker *worker, const struct test *test,
                                const struct run *failed);

// A sanitized run with no more stack than the program has, which shows where that overflows.
struct run trace_stack(struct worker *worker, const struct test *test);

// Whether the program has a larger stack than is usual, and crashes with the usual one.
bool needs_large_stack(struct worker *worker, const struct test *test);
