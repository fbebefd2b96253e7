// A judge's test set from a generator.
#pragma once

#include "engine/pack.h"

void plan_generator_pack(const struct problem *problem, uint64_t seed, struct pack *pack);
