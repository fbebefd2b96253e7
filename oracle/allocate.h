// Memory for the oracles. Without it they print "referee: out of memory" and exit with status 3.
#pragma once

#include <stddef.h>

// Room for `count` items, at least one, not cleared.
void *oracle_allocate(size_t count, size_t item_size);

void *oracle_allocate_zeroed(size_t count, size_t item_size);

void *oracle_reallocate(void *items, size_t count, size_t item_size);
