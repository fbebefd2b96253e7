// Threads that share one job, and the line that shows how it is going.
#pragma once

#include <stddef.h>
#include <stdint.h>

struct progress {
    uint64_t done;
    const char *unit;
    double share; // of the whole job, from 0 to 1; negative if nobody knows. With
                  // neither, the unit alone is shown.
};

struct job {
    void (*work)(void *context);
    struct progress (*progress)(void *context); // called from another thread
    void *context;
};

// Returns when all have. Progress is shown on standard error if that is a terminal.
void run_threads(const struct job *job, size_t count);

// How many processors this process may use.
size_t processor_count(void);

// A line on standard error that the next one replaces, if that is a terminal. "" clears it.
void show_status(const char *line);
