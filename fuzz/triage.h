// From a fuzzer's crash files to findings that a person can read.
#pragma once

#include <stddef.h>

// Groups the failing ones among the files by cause, shrinks one of each and saves it in `folder`.
// Returns the number of causes.
size_t triage(const char *folder, char *const *paths, size_t count);
