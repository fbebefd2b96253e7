// From a file or a command to a program that can be run.
#pragma once

#include "run/program.h"

struct program_request {
    const char *path;     // a source or an executable; or else
    char *const *command; // ends with NULL
    struct program_limits limits;
    struct usual_limits usual;
    bool sanitize;
};

// Ends the program if there is nothing to judge: no such file, no compiler, an interrupt.
struct program program_prepare(const struct program_request *request);
