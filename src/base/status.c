#include "base/status.h"

#include "base/escape.h"

#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Allocates nothing, since running out of memory is one of the things it reports.
__attribute__((format(printf, 1, 0))) static void report(const char *format, va_list arguments) {
    char message[8192];
    vsnprintf(message, sizeof message, format, arguments);
    fflush(stdout);
    fputs("referee: ", stderr);
    escape_line(stderr, message, strlen(message));
    fputc('\n', stderr);
}

void complain(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(format, arguments);
    va_end(arguments);
}

static _Thread_local bool exiting;

bool is_exiting(void) {
    return exiting;
}

// Only one thread may exit; any other waits here for that.
static void be_the_one_to_exit(void) {
    static pthread_mutex_t dying = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&dying);
    exiting = true;
}

void die(enum status status, const char *format, ...) {
    be_the_one_to_exit();
    va_list arguments;
    va_start(arguments, format);
    report(format, arguments);
    va_end(arguments);
    exit((int)status);
}

void die_quoting(enum status status, const char *quoted, const char *format, ...) {
    enum { MOST_LINES = 30, LONGEST_LINE = 400 };
    be_the_one_to_exit();
    va_list arguments;
    va_start(arguments, format);
    report(format, arguments);
    va_end(arguments);
    for (size_t lines = 0; *quoted && lines < MOST_LINES; lines++) {
        const size_t length = strcspn(quoted, "\n");
        fputs("    ", stderr);
        escape_line(stderr, quoted, length < LONGEST_LINE ? length : LONGEST_LINE);
        fputc('\n', stderr);
        quoted += length + (quoted[length] != '\0');
    }
    exit((int)status);
}
