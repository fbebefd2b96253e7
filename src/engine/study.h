// Shrinks the failure that a search has kept, and looks for its cause.
#pragma once

#include "engine/search.h"

void study_failure(const struct search_plan *plan, struct search_result *result);
