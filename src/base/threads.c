#include "base/threads.h"

#include "base/clock.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/text.h"

#include <pthread.h>
#include <sched.h>
#include <string.h>
#include <unistd.h>

size_t processor_count(void) {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? (size_t)CPU_COUNT(&allowed) : 1;
}

void show_status(const char *line) {
    if (isatty(STDERR_FILENO))
        fprintf(stderr, "\r%s\033[K", line);
}

static void show_progress(struct progress progress, double seconds) {
    enum { BAR = 24 };
    char bar[BAR + 1] = {0}, line[128];
    const double share = MIN(progress.share, 1);
    for (size_t i = 0; i < BAR; i++)
        bar[i] = (double)i < share * BAR ? '#' : '.';
    const struct grouped done = grouped(progress.done);
    if (share > 0) {
        const uint64_t left = (uint64_t)(seconds * (1 - share) / share) + 1;
        snprintf(line, sizeof line, "[%s] %3.0f%%  %s %s, %u:%02u left", bar, share * 100,
                 done.digits, progress.unit, (unsigned)(left / 60), (unsigned)(left % 60));
    } else if (share == 0 && progress.done == 0) {
        snprintf(line, sizeof line, "%s", progress.unit);
    } else {
        snprintf(line, sizeof line, "%s %s", done.digits, progress.unit);
    }
    show_status(line);
}

static void *start_thread(void *opaque) {
    const struct job *job = opaque;
    job->work(job->context);
    return NULL;
}

static bool join_soon(pthread_t thread) {
    const long billion = 1000000000, pause = billion / 5;
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_sec += (until.tv_nsec + pause) / billion;
    until.tv_nsec = (until.tv_nsec + pause) % billion;
    return pthread_timedjoin_np(thread, NULL, &until) == 0;
}

void run_threads(const struct job *job, size_t count) {
    const double start = clock_seconds();
    pthread_t *threads = allocate(count, sizeof *threads);
    for (size_t i = 0; i < count; i++) {
        const int error = pthread_create(&threads[i], NULL, start_thread, (void *)job);
        if (error) {
            give_up(STATUS_NO_VERDICT, "cannot start a thread: %s", strerror(error));
            count = i;
        }
    }
    for (size_t i = 0; i < count; i++)
        while (!join_soon(threads[i]))
            show_progress(job->progress(job->context), clock_seconds() - start);
    show_status("");
    free(threads);
}
