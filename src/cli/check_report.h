// What `check` tells the user, as text or as JSON.
#pragma once

#include "engine/failure.h"

struct check_outcome {
    const struct search_plan *plan;
    const struct search_result *result;
    enum verdict verdict;
    const struct failure *failure; // after a failure on an input, else NULL
    const char *stem;              // of the saved finding, or NULL
    bool guided;
};

void print_check_report(const struct check_outcome *outcome);
void print_check_json(const struct check_outcome *outcome);
