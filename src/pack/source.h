// Somebody's program as one file that a judge can build.
#pragma once

#include "pack/draft.h"
#include "run/program.h"

// With the headers that lie beside it written in, and testlib.h too unless the judge has its own.
// In new memory.
struct text source_for_judge(const struct program *program, bool judge_has_testlib);

// The paths of the modules or classes beside it that it uses.
struct words neighbours_of(const struct program *program);

// Copies those, each after the prefix, and returns their names.
struct words put_neighbours(struct draft *draft, const char *prefix, const struct program *program);

// The usual one for its language, with the dot.
const char *source_ending(const struct program *program);
