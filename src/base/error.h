// Errors below the command line. A function that cannot go on says why with give_up, and returns
// false or an empty result. All threads then wind down as after an interrupt, and whoever started
// the work takes the error.
#pragma once

#include "base/status.h"

struct error {
    enum status status; // STATUS_OK if there is none
    char *message;
    char *quoted; // what another program said, or NULL
};

// Only the first error is kept: later ones come of it. Both return false.
__attribute__((format(printf, 2, 3))) bool give_up(enum status status, const char *format, ...);
__attribute__((format(printf, 3, 4))) bool give_up_quoting(enum status status, const char *quoted,
                                                           const char *format, ...);

bool has_error(void);

// Leaves none. Its texts become the caller's.
struct error take_error(void);
