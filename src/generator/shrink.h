// Shrinks through a generator's randomness, so that each input is one that it printed.
#pragma once

#include "engine/shrinker.h"
#include "generator/generate.h"

// Unless a validator vouches for each input, it brings in no coincidence.
void shrink_by_generator(struct shrinker *shrinker, struct generator_runner *generator,
                         bool is_validated);
