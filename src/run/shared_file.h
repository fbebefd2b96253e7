// Memory that a program maps too, by the path in a variable of its environment.
#pragma once

#include <stddef.h>

// Zeroed, it is closed.
struct shared_file {
    void *bytes;
    size_t size; // that can be used: less than was mapped if `ulimit -f` is low
    size_t mapped;
    int descriptor;
    char *variable; // "NAME=PATH"
};

struct shared_file shared_file_open(const char *name, size_t size);
void shared_file_close(struct shared_file *file);
