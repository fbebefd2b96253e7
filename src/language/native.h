// The rows of C and C++.
#pragma once

#include "language/compiler.h"
#include "run/program.h"

// What follows the compiler: first the program's flags, and then the source and the output.
void add_native_arguments(struct words *command, const struct program *program, const char *source,
                          const char *output);

// What a generator is built with, in native_generator.c: the tape, and a little of Windows.
struct words generator_flags(const struct program *program, const char *folder);
