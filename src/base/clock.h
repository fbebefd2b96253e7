// Time, and the user's wish to stop.
#pragma once

#include <stdbool.h>

// Seconds since some fixed moment.
double clock_seconds(void);

// From here on SIGINT, SIGTERM and SIGHUP are only counted, so that a run can end cleanly.
void interrupts_catch(void);

// How many have come so far.
unsigned interrupts(void);

static inline bool interrupted(void) {
    return interrupts() > 0;
}
