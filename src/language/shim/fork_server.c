// Preloaded into a program to make it a fork server. Before any of its own code runs, this waits
// for requests, and forks it for each. run/fork_server.h gives the messages.
#include <alloca.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SOCKET = 7, MOST_BYTES = 4096 };

static char request[1 + MOST_BYTES], folder[MOST_BYTES];

// The program's own children are not to be fork servers. Nothing here uses the heap.
static void restore_environment(void) {
    char *libraries = getenv("LD_PRELOAD");
    const char *others = libraries ? strchr(libraries, ':') : NULL;
    if (others)
        memmove(libraries, others + 1, strlen(others + 1) + 1);
    else
        unsetenv("LD_PRELOAD");
    unsetenv("LD_BIND_NOW");
}

static void report_on(pid_t child) {
    int status = 0;
    struct rusage used;
    if (child < 0 || wait4(child, &status, 0, &used) < 0)
        _exit(EXIT_FAILURE);
    const int64_t microseconds = (used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1000000 +
                                 used.ru_utime.tv_usec + used.ru_stime.tv_usec;
    const int64_t reply[] = {status, microseconds, used.ru_maxrss, lseek(STDIN_FILENO, 0, SEEK_CUR),
                             waitpid(-1, NULL, WNOHANG) >= 0};
    if (write(SOCKET, reply, sizeof reply) < 0)
        _exit(EXIT_FAILURE);
}

// Returns only in a child.
__attribute__((noinline)) static void serve(int argc, char **argv) {
    struct stat threads;
    // A fork has only the thread that made it.
    if (stat("/proc/self/task", &threads) != 0 || threads.st_nlink > 3 ||
        !getcwd(folder, sizeof folder) || write(SOCKET, "", 1) < 0)
        _exit(EXIT_FAILURE);
    restore_environment();
    for (;;) {
        if (read(SOCKET, request, sizeof request) <= 0 || chdir(folder) != 0)
            _exit(EXIT_FAILURE);
        lseek(STDIN_FILENO, 0, SEEK_SET);
        lseek(STDOUT_FILENO, 0, SEEK_SET);
        const pid_t child = fork();
        if (child == 0)
            break;
        report_on(child);
    }
    close(SOCKET);
    char *argument = request + 1;
    for (int i = 1; i < argc; i++, argument += strlen(argument) + 1)
        argv[i] = argument;
}

__attribute__((constructor)) static void become_server(int argc, char **argv) {
    // A variable that the program never sets finds on the stack what it would in a fresh process.
    char *volatile gap = alloca(1 << 15);
    serve(argc, argv);
    (void)gap;
}
