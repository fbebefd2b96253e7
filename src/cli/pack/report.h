// What `pack` prints.
#pragma once

#include "pack/package.h"

// The tests, the subtasks and the solutions.
void print_pack_report(const struct package *package);

// Adds a note on the bounds that no test reaches, for each subtask that has any.
void note_unreached_bounds(struct package *package);
