// Builds a generator so that it draws from the tape, without a change to its file.
#pragma once

#include "run/prepare.h"

// If the tape cannot be built in, it is built as it is.
struct program generator_prepare(const struct program_request *request);
