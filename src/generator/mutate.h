// A tape that is like that of another input.
#pragma once

#include "engine/learn/recipe.h"
#include "generator/tape.h"

// Its words are new memory. It is empty if the parent drew nothing.
struct tape mutate_tape(const struct mutation *mutation, struct choices *choices);
