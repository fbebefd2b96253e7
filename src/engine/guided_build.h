// A C or C++ source, built for AFL++ with shim/fuzzed.c.
#pragma once

#include "run/program.h"

// The executable's path, in new memory. Gives up if it cannot be built.
char *build_for_fuzzer(const struct program *program);
