// Whether a signed overflow that a sanitizer reports is only a hash that wraps around.
#pragma once

#include "run/program.h"

// Each `errors` is the standard error of a sanitized run.
bool has_overflow(struct text errors);

// Whether one of them shifts a large number, or multiplies by an odd constant of the source that
// is not in the input.
bool overflows_as_a_hash(struct text errors, const struct program *program, struct text input);

// The latest small inputs on which the oracle and the solution agreed, and the places in the
// oracle that overflowed on such inputs. All threads share one.
struct agreed_inputs;

struct agreed_inputs *agreed_inputs_new(void);
void agreed_inputs_free(struct agreed_inputs *agreed);
void agreed_inputs_add(struct agreed_inputs *agreed, struct text input);

// Those that have not been taken before.
struct words agreed_inputs_take(struct agreed_inputs *agreed);

void note_agreed_overflows(struct agreed_inputs *agreed, struct text errors);

// Whether each place that overflows here has done so on several of them.
bool overflows_have_agreed(struct agreed_inputs *agreed, struct text errors);
