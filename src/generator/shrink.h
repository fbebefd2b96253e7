// Shrinks through a generator's randomness, so that each input is one that it printed.
#pragma once

#include "engine/shrinker.h"
#include "generator/generate.h"

void shrink_by_generator(struct shrinker *shrinker, struct generator_instance *generator);
