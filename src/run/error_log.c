#include "run/error_log.h"

#include "base/memory.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

void error_log_start(struct error_log *log, int pipe, int file, uint64_t head) {
    log->head = head;
    log->pipe = pipe;
    log->file = file;
    log->total = log->tail_size = 0;
    log->failed = ftruncate(file, 0) != 0 || lseek(file, 0, SEEK_SET) != 0;
}

static void keep(struct error_log *log, const char *bytes, size_t size) {
    log->failed |= write(log->file, bytes, size) != (ssize_t)size;
}

bool error_log_drain(struct error_log *log) {
    if (log->tail_size > ERRORS_TAIL) {
        memmove(log->tail, log->tail + log->tail_size - ERRORS_TAIL, ERRORS_TAIL);
        log->tail_size = ERRORS_TAIL;
    }
    const size_t room = log->total < log->head ? (size_t)(log->head - log->total) : SIZE_MAX;
    const ssize_t size =
        read(log->pipe, log->tail + log->tail_size, MIN(room, (size_t)ERRORS_TAIL));
    if (size <= 0)
        return false;
    if (log->total < log->head)
        keep(log, log->tail, (size_t)size);
    else
        log->tail_size += (size_t)size;
    log->total += (uint64_t)size;
    return true;
}

bool error_log_finish(struct error_log *log) {
    while (error_log_drain(log))
        continue;
    if (log->total > log->head + log->tail_size)
        log->failed |= dprintf(log->file, "\n[%" PRIu64 " bytes left out]\n",
                               log->total - log->head - log->tail_size) < 0;
    if (log->tail_size > 0)
        keep(log, log->tail, log->tail_size);
    return !log->failed;
}
