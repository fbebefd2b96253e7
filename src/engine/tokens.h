// Outputs as judges read them: tokens between white space.
#pragma once

#include "base/text.h"

#include <stdbool.h>

// Whether two outputs are the same apart from white space.
bool same_tokens(struct text a, struct text b);
