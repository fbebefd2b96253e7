// Groups of options that several commands share.
#pragma once

#include "cli/games.h"
#include "engine/known.h"
#include "grid/generate.h"
#include "language/prepare.h"

// The seed given, or a new one.
uint64_t chosen_seed(const struct arguments *arguments);
size_t chosen_jobs(const struct arguments *arguments);
// Of --time, which may be 0.
double chosen_seconds(const struct arguments *arguments);
struct known_tests chosen_tests(const struct arguments *arguments);
const struct solver *chosen_solver(const struct arguments *arguments, enum option_id id);

// `size` is the option that gives the size.
struct board_request chosen_boards(const struct arguments *arguments, enum board_set usual_set,
                                   enum option_id size);

// All but the program itself and the usual limits.
struct program_request chosen_limits(const struct arguments *arguments);

// Ends the program if any of these options was given: `reason` says with what it cannot go.
void refuse_options(const struct arguments *arguments, uint64_t options, const char *reason);
