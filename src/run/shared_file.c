#include "run/shared_file.h"

#include "base/error.h"
#include "base/memory.h"
#include "run/process.h"

#include <errno.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

struct shared_file shared_file_open(const char *name, size_t size) {
    enum { LEAST = 64 };
    struct rlimit allowed = {RLIM_INFINITY, RLIM_INFINITY};
    getrlimit(RLIMIT_FSIZE, &allowed);
    struct shared_file file = {NULL, MAX(MIN(size, allowed.rlim_cur), LEAST), size,
                               .descriptor = memory_file()};
    const bool is_made =
        ftruncate(file.descriptor, (off_t)file.size) == 0 ||
        give_up(STATUS_NO_VERDICT, "cannot make a file in memory: %s", strerror(errno));
    file.bytes = mmap(NULL, size, PROT_READ | PROT_WRITE,
                      is_made ? MAP_SHARED : MAP_PRIVATE | MAP_ANONYMOUS, file.descriptor, 0);
    if (file.bytes == MAP_FAILED)
        out_of_memory();
    file.variable = text_format("%s=/proc/%d/fd/%d", name, (int)getpid(), file.descriptor);
    return file;
}

void shared_file_close(struct shared_file *file) {
    if (!file->bytes)
        return;
    munmap(file->bytes, file->mapped);
    close(file->descriptor);
    free(file->variable);
}
