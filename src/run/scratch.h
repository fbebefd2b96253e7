// Folders for builds and runs, all under one that is removed when the program ends.
#pragma once

#include "base/text.h"

// A new empty folder: an absolute path, in new memory.
char *scratch_folder(void);

// Creates FOLDER/NAME in place of whatever is there, and returns its path, in new memory.
char *scratch_file(const char *folder, const char *name, struct text contents);
