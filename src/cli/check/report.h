// What `check` tells the user, as text or as JSON.
#pragma once

#include "cli/check/outcome.h"

void print_check_report(const struct check_outcome *outcome);
void print_check_json(const struct check_outcome *outcome);
