#include "base/seen.h"

#include "base/choices.h"
#include "base/memory.h"

#include <assert.h>
#include <string.h>

uint64_t fingerprint(const void *bytes, size_t size) {
    uint64_t print = scramble(size + 1);
    for (size_t at = 0; at < size; at += sizeof print) {
        uint64_t word = 0;
        memcpy(&word, (const char *)bytes + at, MIN(size - at, sizeof word));
        print = scramble(print + word) + 1;
    }
    return print;
}

// An empty slot holds 0, which no stored print is. The capacity is a power of two.
static uint64_t *slot_for(const struct seen *seen, uint64_t print) {
    assert(print != 0 && seen->count < seen->capacity);
    size_t at = scramble(print) & (seen->capacity - 1);
    while (seen->slots[at] != 0 && seen->slots[at] != print)
        at = (at + 1) & (seen->capacity - 1);
    return &seen->slots[at];
}

static void grow(struct seen *seen) {
    const struct seen old = *seen;
    seen->capacity = MAX(2 * old.capacity, 16);
    seen->slots = allocate(seen->capacity, sizeof *seen->slots);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i])
            *slot_for(seen, old.slots[i]) = old.slots[i];
    free(old.slots);
}

void seen_reset(struct seen *seen, size_t count) {
    seen_free(seen);
    for (seen->capacity = 16; seen->capacity < 2 * count;)
        seen->capacity *= 2;
    seen->slots = allocate(seen->capacity, sizeof *seen->slots);
}

bool seen_first(struct seen *seen, uint64_t print) {
    if (2 * seen->count >= seen->capacity)
        grow(seen);
    uint64_t *slot = slot_for(seen, MAX(print, 1));
    const bool first = *slot == 0;
    *slot = MAX(print, 1);
    seen->count += first;
    return first;
}

bool seen_has(const struct seen *seen, uint64_t print) {
    return seen->count > 0 && *slot_for(seen, MAX(print, 1)) != 0;
}

void seen_free(struct seen *seen) {
    free(seen->slots);
    *seen = (struct seen){0};
}
