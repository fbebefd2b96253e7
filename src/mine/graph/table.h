// The value of a large term, from a table of everything that it can become.
#pragma once

#include "mine/graph/store.h"

// Solves a centred term, or leaves it for chomp_mex to solve. False if its table would be too
// large.
bool chomp_tabulate(struct chomp_store *store, chomp_id id);
