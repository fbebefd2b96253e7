// Which tests a pack has.
#pragma once

#include "pack/trial.h"

// The problem's tests for each subtask, and then the setter's own. Gives up if a subtask
// gets none, or one of the setter's is not valid.
void pack_fill(struct pack *pack, uint64_t seed, const struct known_tests *own);

// Leaves out tests until there are at most `most`, or none can be spared. Returns how many.
size_t pack_thin(struct pack *pack, const struct solutions *solutions, size_t most);
