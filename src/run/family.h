// All the processes below this one, as Linux shows them under /proc.
#pragma once

#include <stdint.h>
#include <sys/types.h>

struct family_usage {
    double cpu_seconds;
    double queued_seconds;   // ready to run, with no processor free
    uint64_t resident_bytes; // of the largest: a fork shares its pages
};

struct family_usage family_usage(void);

// Kills and reaps them all. Returns what they used in their lives, and the wait status of `leader`,
// whose process group is the first to go.
struct family_usage family_end(pid_t leader, int *status);
