// How a user runs a program without us.
#pragma once

#include "run/program.h"

// A shell command that builds the program if need be, in a file named from `stem`, and runs it.
void program_print_command(FILE *out, const struct program *program, enum build build,
                           const char *stem);
