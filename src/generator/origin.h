// How a generator's finding came about, so that a later run can tell whether it is of its problem.
//
// Each line of the file is a key and its value. "oracle", "generator" and "arguments" are hashes in
// hex; version 1 lacks the last two. "plain" is 1 if no tape was used, "seed" is 0 if the generator
// did not print the input, and "tape" has each word after a space.
#pragma once

#include "generator/generate.h"

struct text write_origin(const struct generator *generator, const struct program *oracle,
                         const struct test *test);

// Makes a test of STEM.in if the generator prints it again, or it and the oracle are unchanged.
bool recall_by_origin(struct generator_runner *runner, const struct program *oracle,
                      const char *stem, struct test *test);
