// The findings that earlier runs have saved for this problem, which are run before all else.
#pragma once

#include "engine/search.h"

struct recall {
    size_t mended;
    size_t unchecked;     // for want of an answer, or of time once one had failed
    struct words failing; // their paths without an ending; the smallest first
    size_t shown;         // which of them the result holds
};

// If one still fails, `result` holds the most telling.
struct recall recall_findings(const struct search_plan *plan, const char *folder,
                              struct search_result *result);
