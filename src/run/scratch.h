// Folders for builds and runs, all under one that is removed when the program ends.
#pragma once

#include "base/text.h"

#include <stdbool.h>

// A new empty folder: an absolute path, in new memory.
char *scratch_folder(void);

// Creates FOLDER/NAME in place of whatever is there, and returns its path, in new memory.
char *scratch_file(const char *folder, const char *name, struct text contents);

// Whether the path is one of these.
bool is_scratch(const char *path);

// In a forked child: leaves the folders so far to the parent.
void scratch_disown(void);

// Removes all so far, and makes later ones in `parent`. No other thread may be running.
void scratch_move(const char *parent);
