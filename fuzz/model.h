// Random formats: as plain data for the naive validator, and as text for the real one.
#pragma once

#include "base/choices.h"
#include "base/text.h"
#include "oracle/format.h"

struct model choose_model(struct choices *choices);
struct text print_model(const struct model *model);
