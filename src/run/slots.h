// How many programs may run at a time, in the whole process. Until it is set, any number may.
#pragma once

#include <stddef.h>

// Only while no program runs.
void slots_set(size_t count);

// Round each run.
void slot_take(void);
void slot_give_back(void);

// Between these, only the calling thread runs programs.
void slots_take_all(void);
void slots_give_all_back(void);
