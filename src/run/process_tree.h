// All the processes below this one, as Linux shows them under /proc.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

struct tree_usage {
    double cpu_seconds;
    uint64_t resident_bytes; // of the largest: a fork shares its pages
    bool awake;              // some thread runs, or waits only for a processor
};

struct tree_usage process_tree_usage(void);

// Kills and reaps them all. Returns what they used in their lives, and the wait status of `leader`,
// whose process group is the first to go.
struct tree_usage process_tree_end(pid_t leader, int *status);
