// Which of the things that a generator prints and writes is the input.
#pragma once

#include "run/runner.h"

// Puts that in the run's output. Of several inputs, the seed picks one. If it cannot be told, the
// run becomes a WA with a remark.
void take_written_input(const struct runner *runner, uint32_t seed, struct run *run);
