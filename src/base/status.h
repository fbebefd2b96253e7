// Exit statuses, and the way out when the program itself cannot go on.
#pragma once

#include <stdbool.h>

enum status {
    STATUS_OK = 0,
    STATUS_FINDING = 1,
    STATUS_BAD_INPUT = 2,
    STATUS_NO_VERDICT = 3,
};

// Prints "referee: MESSAGE" on standard error, as one line.
__attribute__((format(printf, 1, 2))) void complain(const char *format, ...);

// Complains and exits.
__attribute__((format(printf, 2, 3))) _Noreturn void die(enum status status, const char *format,
                                                         ...);

// The same, and then the first lines of what another program said, indented.
__attribute__((format(printf, 3, 4))) _Noreturn void
die_quoting(enum status status, const char *quoted, const char *format, ...);

// Whether this thread is on its way out through one of these.
bool is_exiting(void);
