// What `pack` prints.
#pragma once

#include "pack/package.h"

// The tests, the subtasks and the solutions.
void print_pack_report(const struct package *package);

// Adds notes on what the setter may not have meant, such as bounds that no test reaches.
void note_weak_points(struct package *package);
