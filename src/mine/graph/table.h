// The value of a large term, from a table of everything that it can become.
#pragma once

#include "mine/graph/store.h"

// Solves a centred term, unless its table would be too large: then returns false.
bool chomp_tabulate(struct chomp_store *store, chomp_id id);
