// What libFuzzer, AFL++ and the replay driver call.
#include "base/status.h"
#include "fuzz/target.h"
#include "fuzz/triage.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <time.h>

// AFL++ 4.04 exits without killing the stopped child of its persistent mode.
static void die_with_parent(void) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

// The engines seldom look at their clocks, and not at all while they run the corpus. So the target
// stops them, and only between two inputs, so that one that hangs is still found.
static struct {
    pid_t engine;
    time_t microseconds; // since 1970
} deadline;

static void stop_at_deadline(void) {
    struct timespec now;
    if (deadline.engine > 0 && clock_gettime(CLOCK_REALTIME, &now) == 0 &&
        now.tv_sec * 1000000 + now.tv_nsec / 1000 > deadline.microseconds)
        kill(deadline.engine, SIGINT);
}

static long long number_from(const char *variable) {
    const char *text = getenv(variable);
    return text ? strtoll(text, NULL, 10) : 0;
}

// Most inputs are small, and a large quarantine only has them miss the processor's cache.
const char *__asan_default_options(void);
const char *__asan_default_options(void) {
    return "quarantine_size_mb=4:malloc_context_size=4:allocator_release_to_os_interval_ms=-1";
}

// Triage is part of every build, since a finding may show under one sanitizer only.
// NOLINTNEXTLINE(readability-non-const-parameter): the engines fix the signature
int LLVMFuzzerInitialize(int *argc, char ***argv) {
    pthread_atfork(NULL, NULL, die_with_parent);
    deadline.engine = (pid_t)number_from("FUZZ_ENGINE_PID");
    deadline.microseconds = (time_t)number_from("FUZZ_UNTIL");
    if (*argc < 3 || strcmp((*argv)[1], "--triage") != 0)
        return 0;
    const size_t causes = triage((*argv)[2], *argv + 3, (size_t)*argc - 3);
    exit(causes ? STATUS_FINDING : STATUS_OK);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const char *fault = check_input_quickly(bytes, size);
    if (fault) {
        complain("%s", fault);
        abort();
    }
    stop_at_deadline();
    return 0;
}
