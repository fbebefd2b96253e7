// Time, and the user's wish to stop.
#pragma once

#include <stdbool.h>

// Seconds since some fixed moment.
double clock_seconds(void);

// From here on SIGINT, SIGTERM, SIGHUP and SIGPIPE are only noted, so that a run can end cleanly.
// If it has not ended a few seconds later, another one kills it. Under nohup, SIGHUP stays ignored.
void interrupts_catch(void);

// By the user, or by an error (base/error.h).
bool interrupted(void);
