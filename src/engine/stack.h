// Whether a failure comes of the stack, found by running the program with other stacks.
#pragma once

#include "engine/failure.h"

enum { USUAL_STACK_MB = 8, ROOMY_STACK_MB = 1024 };

// One fresh run of the solution under other limits than its own.
struct run run_under(struct evaluator *evaluator, const struct test *test, enum build build,
                     struct run_limits limits);

// `failed` is a plain run that fails every time.
enum stack_fault stack_fault_of(struct evaluator *evaluator, const struct test *test,
                                const struct run *failed);

// A sanitized run with no more stack than the program has, which shows where that overflows.
struct run trace_stack(struct evaluator *evaluator, const struct test *test);

// Whether the program has a larger stack than is usual, and crashes with the usual one.
bool needs_large_stack(struct evaluator *evaluator, const struct test *test);
