// All that decides what a compiler makes.
#pragma once

#include "base/text.h"
#include "base/words.h"

#include <stdbool.h>

// Of the compiler, the flags and the environment. 0 if they name files that cannot be watched.
// Whether the compiler is GCC is found on the way.
uint64_t compiler_key(const struct words *command, const struct words *flags, bool *is_gcc);

// A key that also covers this source, and the folder that it is compiled in.
uint64_t source_key(uint64_t compiler, const char *source);

// Of a compiler's rules for make, such as "x: a.c my\ file.h".
struct words files_in_rules(const char *rule);

// Adds the files in a compiler's list of dependencies, and the places where a new file would be
// found in their stead. False if the list cannot be trusted.
bool add_watched_files(struct words *watched, const char *list_path, const struct words *flags,
                       const char *source);
