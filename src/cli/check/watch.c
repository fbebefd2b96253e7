// Files are looked at, not listened to: that also works through links, for editors that save by
// renaming, and on disks that tell nobody of a change.
#include "cli/check/watch.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/seen.h"
#include "run/precompiled.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { POLL_MILLISECONDS = 25 };

// 0 while one is missing, as in the middle of a save.
static uint64_t stamp_of(const struct words *files) {
    uint64_t stamp = 1;
    for (size_t i = 0; i < files->count; i++) {
        struct stat file;
        if (stat(files->items[i], &file) != 0)
            return 0;
        const uint64_t facts[] = {stamp, file.st_ino, (uint64_t)file.st_size,
                                  (uint64_t)file.st_mtim.tv_sec, (uint64_t)file.st_mtim.tv_nsec};
        stamp = fingerprint(facts, sizeof facts);
    }
    return stamp;
}

// Each round is a process, so that whatever ends it leaves the watch going.
struct round {
    pid_t process;
    int report; // a pipe that brings its status, or closes; -1 after that
};

static struct round start_round(const struct arguments *arguments,
                                int (*run)(const struct arguments *arguments)) {
    const pid_t watcher = getpid();
    int ends[2];
    const pid_t process = pipe2(ends, O_CLOEXEC) == 0 ? fork() : -1;
    if (process < 0)
        die(STATUS_NO_VERDICT, "cannot start a round: %s", strerror(errno));
    close(ends[process == 0 ? 0 : 1]);
    if (process > 0)
        return (struct round){process, ends[0]};
    if (prctl(PR_SET_PDEATHSIG, SIGTERM) != 0 || getppid() != watcher)
        _exit(STATUS_NO_VERDICT);
    const char status = (char)run(arguments);
    // The wait for the next edit is the time to precompile.
    if (fflush(stdout) == 0 && write(ends[1], &status, 1) == 1 && freopen("/dev/null", "w", stderr))
        precompile_headers();
    exit(status);
}

static int status_of(struct round *round) {
    char status = 0;
    int ending = 0;
    const bool told = read(round->report, &status, 1) == 1;
    close(round->report);
    round->report = -1;
    if (told)
        return status;
    waitpid(round->process, &ending, 0);
    round->process = 0;
    return WIFEXITED(ending) ? WEXITSTATUS(ending) : STATUS_NO_VERDICT;
}

static void end_round(const struct round *round) {
    if (round->process > 0) {
        kill(round->process, SIGTERM);
        waitpid(round->process, NULL, 0);
    }
    if (round->report >= 0)
        close(round->report);
}

int watch(const struct arguments *arguments, const struct words *files,
          int (*run)(const struct arguments *arguments)) {
    int status = STATUS_NO_VERDICT;
    interrupts_catch();
    for (uint64_t latest = stamp_of(files); !interrupted();) {
        const uint64_t started = latest;
        struct round round = start_round(arguments, run);
        // A change counts once it has stood still for one look.
        for (uint64_t before = 0;
             !interrupted() && (latest == started || latest != before || !latest);) {
            if (poll(&(struct pollfd){round.report, POLLIN, 0}, 1, POLL_MILLISECONDS) > 0 &&
                !interrupted()) {
                status = status_of(&round);
                fputs("Watching: save a file to run again; Ctrl-C ends.\n", stderr);
            }
            before = latest;
            latest = stamp_of(files);
        }
        end_round(&round);
        fputs(interrupted() ? "" : "\n", stderr);
    }
    return status;
}
