#include "base/error.h"

#include "base/memory.h"
#include "base/text.h"

#include <pthread.h>
#include <stdarg.h>
#include <stdatomic.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER; // guards `first`
static struct error first;
static atomic_bool is_set;

__attribute__((format(printf, 3, 0))) static void keep(enum status status, const char *quoted,
                                                       const char *format, va_list arguments) {
    pthread_mutex_lock(&lock);
    if (!is_set) {
        first = (struct error){status, .quoted = quoted ? text_format("%s", quoted) : NULL};
        if (vasprintf(&first.message, format, arguments) < 0)
            out_of_memory();
        is_set = true;
    }
    pthread_mutex_unlock(&lock);
}

bool give_up(enum status status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    keep(status, NULL, format, arguments);
    va_end(arguments);
    return false;
}

bool give_up_quoting(enum status status, const char *quoted, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    keep(status, quoted, format, arguments);
    va_end(arguments);
    return false;
}

bool has_error(void) {
    return is_set;
}

struct error take_error(void) {
    pthread_mutex_lock(&lock);
    const struct error taken = first;
    first = (struct error){0};
    is_set = false;
    pthread_mutex_unlock(&lock);
    return taken;
}
