#include "run/family.h"

#include "base/clock.h"
#include "base/memory.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { MOST_PROCESSES = 512, FILE_SIZE = 4096 };

// Empty if the process has gone.
static const char *read_proc(char text[FILE_SIZE], pid_t process, const char *name) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/%s", (int)process, name);
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    const ssize_t size = file < 0 ? 0 : read(file, text, FILE_SIZE - 1);
    if (file >= 0)
        close(file);
    text[MAX(size, 0)] = '\0';
    return text;
}

static size_t add_children(pid_t *processes, size_t count, pid_t parent) {
    char text[FILE_SIZE], name[32];
    snprintf(name, sizeof name, "task/%d/children", (int)parent);
    const char *at = read_proc(text, parent, name);
    // A number without its closing space was cut short, and would name somebody else's process.
    for (char *end; count < MOST_PROCESSES; at = end) {
        const long child = strtol(at, &end, 10);
        if (end == at || *end != ' ')
            break;
        processes[count++] = (pid_t)child;
    }
    return count;
}

// The number after so many spaces.
static uint64_t field(const char *text, size_t spaces) {
    for (; text && spaces > 0; spaces--)
        text = strchr(text, ' ') ? strchr(text, ' ') + 1 : NULL;
    return text ? strtoull(text, NULL, 10) : 0;
}

struct family_usage family_usage(void) {
    // Fields of /proc/PID/stat, counted from the one that closes the name.
    enum { FIRST_TIME = 12, LAST_TIME = 15, RESIDENT_PAGES = 22 };
    pid_t processes[MOST_PROCESSES];
    struct family_usage usage = {0};
    char text[FILE_SIZE];
    for (size_t i = 0, count = add_children(processes, 0, getpid()); i < count; i++) {
        count = add_children(processes, count, processes[i]);
        const char *fields = strrchr(read_proc(text, processes[i], "stat"), ')');
        for (size_t time = FIRST_TIME; time <= LAST_TIME; time++)
            usage.cpu_seconds += (double)field(fields, time) / (double)sysconf(_SC_CLK_TCK);
        const uint64_t resident = field(fields, RESIDENT_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
        usage.resident_bytes = MAX(usage.resident_bytes, resident);
        usage.queued_seconds += (double)field(read_proc(text, processes[i], "schedstat"), 1) / 1e9;
    }
    return usage;
}

static void add_usage(struct family_usage *usage, const struct rusage *used) {
    usage->cpu_seconds += (double)(used->ru_utime.tv_sec + used->ru_stime.tv_sec) +
                          (double)(used->ru_utime.tv_usec + used->ru_stime.tv_usec) / 1e6;
    usage->resident_bytes = MAX(usage->resident_bytes, (uint64_t)used->ru_maxrss * 1024);
}

struct family_usage family_end(pid_t leader, int *status) {
    const double patience_seconds = 5; // for a process that cannot be killed
    struct family_usage usage = {0};
    struct rusage used = {0};
    kill(-leader, SIGKILL);
    kill(leader, SIGKILL);
    wait4(leader, status, 0, &used);
    add_usage(&usage, &used);
    // Those that left the group come to us as their parents die.
    const double start = clock_seconds();
    for (pid_t reaped; (reaped = wait4(-1, NULL, WNOHANG, &used)) >= 0;) {
        if (reaped > 0) {
            add_usage(&usage, &used);
            continue;
        }
        pid_t children[MOST_PROCESSES];
        for (size_t i = add_children(children, 0, getpid()); i-- > 0;)
            kill(children[i], SIGKILL);
        nanosleep(&(struct timespec){.tv_nsec = 200000}, NULL);
        if (clock_seconds() - start > patience_seconds)
            break;
    }
    return usage;
}
