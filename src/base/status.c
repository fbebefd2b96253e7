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
    escape_lines(stderr, message, strlen(message));
    fputc('\n', stderr);
}

void complain(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(format, arguments);
    va_end(arguments);
}

void die(enum status status, const char *format, ...) {
    // Only one thread may exit; any other waits here for that.
    static pthread_mutex_t dying = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&dying);
    va_list arguments;
    va_start(arguments, format);
    report(format, arguments);
    va_end(arguments);
    exit((int)status);
}
