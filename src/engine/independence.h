// For evaluate.c: independent cases have the same answers whatever stands before and after them.
#pragma once

#include "engine/evaluator.h"

// The outputs for the first cases of an input and for the rest, joined, and with the cases numbered
// as in `whole`. In new memory.
struct text join_outputs(const struct text parts[2], size_t first_cases, struct text whole);

// The oracle has answered this input. Now and then, sees whether it answers the parts alike.
void learn_independence(struct evaluator *evaluator, const struct test *test, struct text answer);

// The solution has ended well on an input with no answer. If the cases are known to be independent,
// what it prints for the parts becomes the answer, where that differs.
void hold_to_its_parts(struct evaluator *evaluator, const struct test *test, bool may_fork,
                       struct observation *seen);
