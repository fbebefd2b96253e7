// From a file or a command to a program that can be run.
#pragma once

#include "run/program.h"

// LANGUAGE_UNKNOWN if it is no source.
enum language language_of_source(const char *path);

// Ends the program unless this is a file.
void require_file(const char *path);

// Ends the program if there is nothing to judge: no such file, no compiler, an interrupt.
struct program program_prepare(const struct program_request *request);
