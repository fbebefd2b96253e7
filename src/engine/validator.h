// The user's word on which inputs the statement allows.
#pragma once

#include "engine/observation.h"
#include "engine/test.h"
#include "run/runner.h"

// Zeroed, there is none. A format has a program too, which only lends its name.
struct validator {
    const struct program *program;
    char *(*fault_in)(const void *format, struct text input); // a new string, or NULL if valid
    const void *format;
    _Atomic bool has_rejected; // until then its yes counts for nothing
};

// Notes that the input is allowed, or why it is skipped, or a fault of the validator.
void validate_input(struct validator *validator, struct runner *runner, const struct test *test,
                    bool may_fork, struct observation *seen);

// Before a failure counts: notes a fault if there is a validator, and it has rejected nothing.
void suspect_validator(const struct validator *validator, struct observation *seen);
