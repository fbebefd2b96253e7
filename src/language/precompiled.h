// bits/stdc++.h, precompiled by GCC and kept in the cache.
#pragma once

#include "base/text.h"
#include "base/words.h"

#include <stdbool.h>

// A folder for -isystem, in new memory. If it is not there yet, it is NULL and becomes wanted.
char *precompiled_folder(uint64_t key, const struct words *command, const struct words *flags);

// Gives it up, since a build failed with it.
void precompiled_discard(const char *folder);

bool headers_are_wanted(void);

// Makes those that are wanted, which takes seconds. No other thread may be running.
void precompile_headers(void);

// The same in a process of its own, which outlives this one.
void precompile_headers_later(void);
