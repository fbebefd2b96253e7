// What a search may spend on one board. Zero means no limit.
#pragma once

#include <stdint.h>

struct budget {
    uint64_t positions; // repeats exactly, so comparisons use it
    double seconds;
};
