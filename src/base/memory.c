#include "base/memory.h"

#include "base/status.h"

void out_of_memory(void) {
    die(STATUS_NO_VERDICT, "out of memory");
}

void *allocate(size_t count, size_t item_size) {
    void *items = calloc(MAX(count, 1), item_size);
    if (!items)
        out_of_memory();
    return items;
}

void *reallocate(void *items, size_t count, size_t item_size) {
    void *moved = reallocarray(items, MAX(count, 1), item_size);
    if (!moved)
        out_of_memory();
    return moved;
}
