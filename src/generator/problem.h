// The user's own generator as a problem for the engine.
#pragma once

#include "engine/problem.h"

struct generator_request {
    const char *path;
    const struct program *program; // is prepared before the first input is made, if one ever is
    const char *arguments;
};

struct problem *generator_problem_new(const struct generator_request *request);

// The seed with which `gen` makes the same as the search did for this test.
uint32_t generator_seed_of(const struct test *test);
