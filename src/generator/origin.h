// How a generator's finding came about, so that a later run can tell whether it is of its problem.
//
// The file has four lines: "oracle HEX", a signature of the oracle's file or 0; "plain 0" or
// "plain 1", for --plain-random; "seed N"; and "tape" with each word after a space.
#pragma once

#include "generator/generate.h"

struct text write_origin(const struct generator *generator, const struct program *oracle,
                         const struct test *test);

// Makes a test of STEM.in if the generator prints it again, or the oracle is unchanged.
bool recall_by_origin(struct generator_instance *instance, const struct program *oracle,
                      const char *stem, struct test *test);
