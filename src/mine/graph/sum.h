// Sums of whole components, which lie on the store's stack. Both functions pop them.
#pragma once

#include "mine/graph/store.h"

// The XOR of the values of the terms from `first` on.
uint32_t chomp_sum_value(struct chomp_store *store, size_t first);

// Whether that is `nimber`. The hardest term need not be solved for this.
bool chomp_sum_equals(struct chomp_store *store, size_t first, uint32_t nimber);
