#include "run/supervisor.h"

#include "base/clock.h"
#include "base/memory.h"
#include "run/family.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ERRORS_KEPT = 64 << 10, POLL_MILLISECONDS = 10 };

struct watch {
    const struct run_limits *limits;
    pid_t program;
    int child_signals, error_pipe;
    // The end of standard error, which is where a crash is reported.
    char errors[2 * ERRORS_KEPT];
    size_t error_size;
};

static void set_soft_limit(int resource, uint64_t value) {
    struct rlimit limit;
    getrlimit((__rlimit_resource_t)resource, &limit);
    limit.rlim_cur = MIN(value, limit.rlim_max);
    setrlimit((__rlimit_resource_t)resource, &limit);
}

// Limits are set on this process, for the program to inherit.
static int spawn(struct watch *watch, char *const *command, int error_end) {
    const struct run_limits *limits = watch->limits;
    if (limits->stack_bytes)
        set_soft_limit(RLIMIT_STACK, limits->stack_bytes);
    if (limits->output_bytes)
        set_soft_limit(RLIMIT_FSIZE, limits->output_bytes + 1);
    if (limits->fixed_addresses)
        personality(ADDR_NO_RANDOMIZE);

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    _Static_assert(SUPERVISOR_INPUT == 4 && SUPERVISOR_OUTPUT == 5, "named in the paths below");
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/proc/self/fd/4", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/proc/self/fd/5", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&files, error_end, STDERR_FILENO);
    posix_spawnattr_t attributes;
    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);
    const int error =
        posix_spawnp(&watch->program, command[0], &files, &attributes, command, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return error;
}

static bool drain_errors(struct watch *watch) {
    if (watch->error_size > ERRORS_KEPT) {
        memmove(watch->errors, watch->errors + watch->error_size - ERRORS_KEPT, ERRORS_KEPT);
        watch->error_size = ERRORS_KEPT;
    }
    const ssize_t size = read(watch->error_pipe, watch->errors + watch->error_size, ERRORS_KEPT);
    watch->error_size += (size_t)MAX(size, 0);
    return size > 0;
}

// Leaves it unreaped, so that its number cannot pass to another process before the group is killed.
static bool has_ended(const struct watch *watch) {
    struct signalfd_siginfo pending;
    while (read(watch->child_signals, &pending, sizeof pending) > 0)
        continue;
    siginfo_t ended = {0};
    waitid(P_PID, (id_t)watch->program, &ended, WEXITED | WNOHANG | WNOWAIT);
    return ended.si_pid != 0;
}

// RUN_EXITED if all is within the limits.
static enum run_end limit_passed(const struct run_limits *limits, struct family_usage usage,
                                 double wall_seconds) {
    struct stat output = {0};
    fstat(SUPERVISOR_OUTPUT, &output);
    if (limits->output_bytes && (uint64_t)output.st_size > limits->output_bytes)
        return RUN_OVER_OUTPUT;
    if (limits->memory_bytes && usage.resident_bytes > limits->memory_bytes)
        return RUN_OVER_MEMORY;
    if (limits->cpu_seconds > 0 && usage.cpu_seconds > limits->cpu_seconds)
        return RUN_OVER_CPU;
    if (limits->wall_seconds > 0 && wall_seconds - usage.queued_seconds > limits->wall_seconds)
        return RUN_OVER_WALL;
    return RUN_EXITED;
}

static enum run_end watch_program(struct watch *watch) {
    struct pollfd events[] = {{SUPERVISOR_SOCKET, POLLIN, 0},
                              {watch->error_pipe, POLLIN, 0},
                              {watch->child_signals, POLLIN, 0}};
    double wall_seconds = 0, looked = clock_seconds(), cancelled_at = -1;
    for (;;) {
        poll(events, COUNT_OF(events), POLL_MILLISECONDS);
        if (events[0].revents) {
            events[0].fd = -1;
            cancelled_at = wall_seconds;
            kill(watch->program, SIGTERM);
        }
        if (events[1].revents && !drain_errors(watch))
            events[1].fd = -1;
        const bool ended = events[2].revents && has_ended(watch);
        if (cancelled_at >= 0 &&
            (ended || wall_seconds - cancelled_at >= watch->limits->grace_seconds))
            return RUN_CANCELLED;
        if (ended)
            return RUN_EXITED;
        const double now = clock_seconds(), pause = POLL_MILLISECONDS / 1e3;
        if (now - looked < pause)
            continue;
        // If this process was held up, so was the program: the machine stalled.
        wall_seconds += MIN(now - looked, 10 * pause);
        looked = now;
        const enum run_end end = limit_passed(watch->limits, family_usage(), wall_seconds);
        if (end != RUN_EXITED)
            return end;
    }
}

static struct run_report finish(struct watch *watch, enum run_end end) {
    int status = 0;
    const struct family_usage usage = family_end(watch->program, &status);
    while (drain_errors(watch))
        continue;
    if (end == RUN_EXITED)
        end = limit_passed(watch->limits, usage, 0);
    if (end == RUN_EXITED && WIFSIGNALED(status))
        end = WTERMSIG(status) == SIGXFSZ ? RUN_OVER_OUTPUT : RUN_SIGNALLED;
    return (struct run_report){end, WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status),
                               usage.cpu_seconds, usage.resident_bytes};
}

static struct run_report run_once(struct watch *watch, char *const *command) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
        return (struct run_report){.end = RUN_NOT_STARTED, .code = errno};
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    watch->error_pipe = ends[0];
    watch->error_size = 0;
    const int error = spawn(watch, command, ends[1]);
    close(ends[1]);
    struct run_report report = {.end = RUN_NOT_STARTED, .code = error};
    if (!error)
        report = finish(watch, watch_program(watch));
    close(ends[0]);
    if (ftruncate(SUPERVISOR_ERRORS, 0) != 0 ||
        pwrite(SUPERVISOR_ERRORS, watch->errors, watch->error_size, 0) < 0)
        report = (struct run_report){.end = RUN_NOT_STARTED, .code = errno};
    return report;
}

int supervise(char *const *command) {
    static struct watch watch;
    // Signals that would end this process wait for ever instead: only the socket does that.
    sigset_t blocked, child;
    sigemptyset(&child);
    sigaddset(&child, SIGCHLD);
    blocked = child;
    sigaddset(&blocked, SIGINT);
    sigaddset(&blocked, SIGTERM);
    sigaddset(&blocked, SIGHUP);
    sigprocmask(SIG_BLOCK, &blocked, NULL);
    watch.child_signals = signalfd(-1, &child, SFD_CLOEXEC | SFD_NONBLOCK);
    if (watch.child_signals < 0 || prctl(PR_SET_CHILD_SUBREAPER, 1) != 0)
        return EXIT_FAILURE;
    for (int descriptor = SUPERVISOR_SOCKET; descriptor <= SUPERVISOR_ERRORS; descriptor++)
        fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    set_soft_limit(RLIMIT_CORE, 0);

    struct run_limits limits;
    watch.limits = &limits;
    while (recv(SUPERVISOR_SOCKET, &limits, sizeof limits, 0) == (ssize_t)sizeof limits) {
        const struct run_report report = run_once(&watch, command);
        send(SUPERVISOR_SOCKET, &report, sizeof report, MSG_NOSIGNAL);
    }
    watch.limits = NULL;
    return EXIT_SUCCESS;
}
