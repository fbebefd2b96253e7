#include "grid/crash.h"

#include <setjmp.h>
#include <signal.h>
#include <stdbool.h>
#include <unistd.h>

static _Thread_local sigjmp_buf *escape;
static _Thread_local volatile sig_atomic_t caught;

static void on_crash(int number) {
    // A crash inside malloc leaves it locked, and then nothing else would end the process.
    enum { SECONDS_TO_REPORT = 60 };
    caught = number;
    if (escape) {
        alarm(SECONDS_TO_REPORT);
        siglongjmp(*escape, 1);
    }
    sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, NULL);
    raise(number);
}

// Not SIGABRT: malloc raises that with its lock held.
void crashes_catch(void) {
    const struct sigaction action = {.sa_handler = on_crash, .sa_flags = SA_NODEFER | SA_ONSTACK};
    sigaction(SIGSEGV, &action, NULL);
    sigaction(SIGBUS, &action, NULL);
    sigaction(SIGFPE, &action, NULL);
    sigaction(SIGILL, &action, NULL);
}

// After a stack overflow the handler needs another stack to run on. A sanitizer brings its own.
static void set_spare_stack(void) {
    static _Thread_local char spare[64 << 10];
    static _Thread_local bool set;
    stack_t present;
    if (!set && sigaltstack(NULL, &present) == 0 && present.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = spare, .ss_size = sizeof spare}, NULL);
    set = true;
}

int run_guarded(void (*action)(void *context), void *context) {
    set_spare_stack();
    sigjmp_buf here;
    caught = 0;
    if (sigsetjmp(here, 0) == 0) {
        escape = &here;
        action(context);
    }
    escape = NULL;
    return caught;
}
