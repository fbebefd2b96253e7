// Somebody's program: built if it is a source, and the limits it runs under.
#pragma once

#include "base/text.h"
#include "base/words.h"

#include <stdbool.h>

enum language { LANGUAGE_C, LANGUAGE_CXX, LANGUAGE_PYTHON, LANGUAGE_JAVA, LANGUAGE_UNKNOWN };

enum build { BUILD_PLAIN, BUILD_SANITIZED, BUILD_COUNT };

// Zero means the default.
struct program_limits {
    double seconds;
    uint64_t memory_mb, stack_mb;
    const char *input_name, *output_name;
};

// A problem's limits for C and C++. Slower languages get more.
struct usual_limits {
    double seconds;
    uint64_t memory_mb;
};

struct program {
    const char *name;
    enum language language;
    struct program_limits limits;
    struct words commands[BUILD_COUNT]; // empty if there is no such build
    struct words links;                 // names in the current folder that the command mentions
    struct words variables;             // for its environment
    char *compile_error;                // set if it does not compile
    struct words notes;                 // sentences for the user

    // Of a C or C++ source: the file that is compiled, and the standard that it needed.
    char *source;
    const char *standard;
    bool formats_rewritten, declares_int64;
    char *java_file;      // the name under which a Java source compiles
    struct words by_hand; // how a user runs any other program; for a Java source, its class
};

void program_free(struct program *program);

static inline bool is_native_source(const struct program *program) {
    return program->source != NULL;
}

static inline bool has_build(const struct program *program, enum build build) {
    return program->commands[build].count > 0;
}
