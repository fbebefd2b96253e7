// Somebody's program as one file that a judge can build.
#pragma once

#include "run/program.h"

// With the headers that lie beside it written in, and testlib.h too unless the judge has its own.
// In new memory.
struct text source_for_judge(const struct program *program, bool judge_has_testlib);

// The usual one for its language, with the dot.
const char *source_ending(const struct program *program);
