// The modules or classes that a source uses from its own folder.
#pragma once

#include "run/program.h"

// Whether this word of a source may stand for a file of that name.
typedef bool names_a_file(struct text source, const char *word, size_t size);

// Their paths, with those of the files that they use in turn.
struct words find_neighbours(const struct program *program, names_a_file *is_used);
