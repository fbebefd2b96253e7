// A program's standard error. Compilers say first what matters, and crashes last, so both ends are
// kept.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { ERRORS_HEAD = 1 << 20, ERRORS_TAIL = 64 << 10 };

struct error_log {
    int pipe, file;
    uint64_t head, total;
    bool failed; // to write the file
    size_t tail_size;
    char tail[2 * ERRORS_TAIL]; // of what came after the head
};

// Empties the file.
void error_log_start(struct error_log *log, int pipe, int file, uint64_t head);

// Takes some of what is in the pipe. False if there was nothing.
bool error_log_drain(struct error_log *log);

// Takes the rest. False if the file could not be written.
bool error_log_finish(struct error_log *log);
