// How many programs may run at a time, in the whole process. Until it is set, any number may.
#pragma once

#include <stddef.h>

// Only while no program runs.
void places_set(size_t count);

// Round each run.
void place_take(void);
void place_give_back(void);

// Between these, only the calling thread runs programs.
void places_take_all(void);
void places_give_all_back(void);
