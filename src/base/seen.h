// Which texts have been met before, by a 64-bit fingerprint of each.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Zeroed, it is empty.
struct seen {
    uint64_t *slots;
    size_t count, capacity;
};

uint64_t fingerprint(const void *bytes, size_t size);

// Empties it, with room for this many.
void seen_reset(struct seen *seen, size_t count);

// Adds the fingerprint, and says whether it is new.
bool seen_first(struct seen *seen, uint64_t print);
bool seen_has(const struct seen *seen, uint64_t print);
void seen_free(struct seen *seen);
