#include "base/clock.h"

#include <signal.h>
#include <stdatomic.h>
#include <time.h>

static atomic_uint interrupt_count;

double clock_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void count_interrupt(int number) {
    (void)number;
    interrupt_count++;
}

void interrupts_catch(void) {
    const struct sigaction action = {.sa_handler = count_interrupt, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGHUP, &action, NULL);
}

unsigned interrupts(void) {
    return interrupt_count;
}
