#include "run/ready.h"

#include "base/clock.h"
#include "base/memory.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

static const double start_seconds = 3, run_seconds = 0.15;

int start_ready(char *const *words) {
    const char *others = getenv("LD_PRELOAD");
    if (*words[0]) {
        setenv("LD_PRELOAD",
               text_format("%s%s%s", words[0], others ? ":" : "", others ? others : ""), 1);
        setenv("LD_BIND_NOW", "1", 1); // once, and not in each fork
    }
    // Only a run that fails is asked what it had to say, and that is a fresh one.
    dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDERR_FILENO);
    if (prctl(PR_SET_CHILD_SUBREAPER, 1) == 0)
        execv(words[1], words + 1);
    _exit(EXIT_FAILURE);
}

static bool receive(const struct ready *ready, void *message, size_t size, double seconds) {
    enum { POLL_MILLISECONDS = 50 };
    // The supervisor speaks only if the program has ended.
    struct pollfd events[] = {{ready->socket, POLLIN, 0}, {ready->runner.socket, POLLIN, 0}};
    const double deadline = clock_seconds() + seconds;
    while (poll(events, COUNT_OF(events), POLL_MILLISECONDS) <= 0)
        if (interrupted() || clock_seconds() > deadline)
            return false;
    return events[0].revents && recv(ready->socket, message, size, 0) == (ssize_t)size;
}

bool ready_suits(const struct ready *ready, struct run_limits limits,
                 const struct words *arguments) {
    return ready->is_open && ready->stack_bytes == limits.stack_bytes &&
           ready->argument_count == (arguments ? arguments->count : 0);
}

bool ready_open(struct ready *ready, struct launch launch, struct run_limits limits,
                const struct words *arguments) {
    ready_close(ready);
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0)
        return false;
    *ready = (struct ready){true, .socket = ends[0], limits.stack_bytes,
                            arguments ? arguments->count : 0};
    struct words command = {0};
    WORDS_ADD(&command, "/proc/self/exe", READY_FLAG);
    words_add_all(&command, (const char *const *)launch.command->items);
    launch.command = &command;
    launch.handed = &ends[1];
    runner_open(&ready->runner, &launch);
    words_free(&command);
    runner_start(&ready->runner,
                 &(struct run_limits){.stack_bytes = limits.stack_bytes,
                                      .fixed_addresses = limits.fixed_addresses},
                 arguments);
    if (!receive(ready, &(char){0}, 1, start_seconds))
        ready_close(ready);
    return ready->is_open;
}

void ready_close(struct ready *ready) {
    if (ready->is_open) {
        close(ready->socket);
        runner_close(&ready->runner);
    }
    ready->is_open = false;
}

struct run_report ready_run(struct ready *ready, const struct words *arguments) {
    struct {
        int64_t status, microseconds, kilobytes, bytes_read, left_processes;
    } reply;
    char request[1 + MOST_ARGUMENT_BYTES];
    *request = '\0';
    const size_t size = 1 + pack_arguments(request + 1, arguments);
    if (send(ready->socket, request, size, MSG_NOSIGNAL) < 0 ||
        !receive(ready, &reply, sizeof reply, run_seconds) || reply.left_processes) {
        ready_close(ready);
        return (struct run_report){.end = RUN_CANCELLED};
    }
    const int status = (int)reply.status;
    return (struct run_report){.end = WIFSIGNALED(status) ? RUN_SIGNALLED : RUN_EXITED,
                               .code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status),
                               .cpu_seconds = (double)reply.microseconds / 1e6,
                               .peak_bytes = (uint64_t)reply.kilobytes << 10,
                               .read_input = reply.bytes_read > 0};
}
