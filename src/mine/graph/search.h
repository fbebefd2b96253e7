// The win/loss search, for terms too large for a table.
#pragma once

#include "mine/graph/store.h"

// Whether an unsolved, centred term has the value `nimber`.
bool chomp_search_equals(struct chomp_store *store, chomp_id id, uint32_t nimber);

// Its value, found by asking that of 0, 1, 2 and so on.
uint32_t chomp_search_value(struct chomp_store *store, chomp_id id);
