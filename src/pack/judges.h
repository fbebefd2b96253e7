// What each judge wants beside the tests. docs/test-data.md gives the sources.
#pragma once

#include "pack/package.h"

enum { HYDRO_MOST_SECONDS = 60 };

static inline size_t milliseconds(double seconds) {
    return (size_t)(seconds * 1000 + 0.5);
}

void write_kattis(struct package *package, struct draft *draft);
void write_luogu(struct package *package, struct draft *draft);
void write_hydro(struct package *package, struct draft *draft);

// As Kattis calls one, in `folder`.
void write_input_validator(struct package *package, struct draft *draft, const char *folder);

// The file name that Hydro's `filename` stands for, without ".in"; in new memory. NULL if the two
// names are no such pair.
char *hydro_file_stem(const struct program_limits *limits);
