// A pack on disk, as a judge wants it.
#pragma once

#include "engine/pack.h"

enum layout { LAYOUT_FLAT, LAYOUT_KATTIS };

// Ends the program unless the folder is new or empty.
void require_empty_folder(const char *folder);

// Without an ending, and relative to the pack's folder; in new memory.
char *pack_test_name(const struct pack *pack, enum layout layout, size_t test);

// All the files or none.
void pack_write(const struct pack *pack, enum layout layout, const char *folder);
