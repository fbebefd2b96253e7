// Builds that are kept from one run to the next, under XDG_CACHE_HOME.
//
// An entry is one file, which appears whole and carries its own checksum. It holds the files that
// a build made, and a signature of each file that the build read or looked for. Whatever goes wrong
// with an entry, it counts as absent.
#pragma once

#include "base/text.h"
#include "base/words.h"

#include <stdbool.h>
#include <time.h>

// An absolute path; NULL if there is no folder that is the user's alone.
const char *cache_folder(void);

// Changes when the file does, and when it comes or goes.
uint64_t file_signature(const char *path);

// Of the names and contents of all files below a folder.
uint64_t folder_signature(const char *folder);

// Copies the entry's files into the folder, unless a watched file has changed.
bool cache_fetch(uint64_t key, const char *folder);

// The moment, as files are stamped.
struct timespec cache_now(void);

// Keeps the folder's files, unless a watched file has changed since the build started.
void cache_store(uint64_t key, const char *folder, const struct words *watched,
                 struct timespec start);

// Marks a file or folder in the cache as just used. Those used longest ago go first.
void cache_touch(const char *path);
