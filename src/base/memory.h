// Allocation that never returns NULL: without memory the program ends with "no verdict".
#pragma once

#include <stddef.h>
#include <stdlib.h>

#ifdef __has_feature
#if __has_feature(address_sanitizer)
#define WITH_ADDRESS_SANITIZER
#include <sanitizer/asan_interface.h>
#endif
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

_Noreturn void out_of_memory(void);

// `count` zeroed items.
__attribute__((returns_nonnull)) void *allocate(size_t count, size_t item_size);

// Like reallocarray.
__attribute__((returns_nonnull)) void *reallocate(void *items, size_t count, size_t item_size);

// Makes room for `count` items, keeping the old ones; `capacity` at least doubles when it grows.
static inline void *reserve(void *items, size_t *capacity, size_t count, size_t item_size) {
    if (items && count <= *capacity)
        return items;
    *capacity = MAX(count, 2 * *capacity);
    return reallocate(items, *capacity, item_size);
}

// Has AddressSanitizer treat all but the first `used` bytes of a buffer as out of bounds.
static inline void fence_off(const char *bytes, size_t used, size_t capacity) {
#ifdef WITH_ADDRESS_SANITIZER
    ASAN_UNPOISON_MEMORY_REGION(bytes, used);
    ASAN_POISON_MEMORY_REGION(bytes + used, capacity - used);
#else
    (void)bytes, (void)used, (void)capacity;
#endif
}
