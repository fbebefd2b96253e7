#include "base/clock.h"

#include "base/error.h"

#include <signal.h>
#include <stdatomic.h>
#include <time.h>

static atomic_bool interrupt_seen;

double clock_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void note_interrupt(int number) {
    const double most_seconds = 3;
    static _Atomic double first_seen;
    if (!atomic_exchange(&interrupt_seen, true)) {
        first_seen = clock_seconds();
    } else if (first_seen > 0 && clock_seconds() - first_seen > most_seconds) {
        sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, NULL);
        raise(number);
    }
}

void interrupts_catch(void) {
    const struct sigaction action = {.sa_handler = note_interrupt, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGPIPE, &action, NULL);
    struct sigaction hang_up;
    if (sigaction(SIGHUP, NULL, &hang_up) == 0 && hang_up.sa_handler != SIG_IGN)
        sigaction(SIGHUP, &action, NULL);
}

bool interrupted(void) {
    return interrupt_seen || has_error();
}
