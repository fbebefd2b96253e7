#include "allocate.h"

#include <stdio.h>
#include <stdlib.h>

enum { EXIT_NO_VERDICT = 3 };

static void *or_exit(void *memory) {
    if (memory == NULL) {
        fputs("referee: out of memory\n", stderr);
        exit(EXIT_NO_VERDICT);
    }
    return memory;
}

void *oracle_allocate(size_t count, size_t item_size) {
    return or_exit(malloc(count * item_size));
}

void *oracle_allocate_zeroed(size_t count, size_t item_size) {
    return or_exit(calloc(count, item_size));
}

void *oracle_reallocate(void *items, size_t count, size_t item_size) {
    return or_exit(realloc(items, count * item_size));
}
