// The rows of C and C++.
#pragma once

#include "language/compiler.h"
#include "run/program.h"

// What a generator is built with, in native_generator.c: the tape, and a little of Windows.
struct words generator_flags(const struct program *program, const char *folder);
