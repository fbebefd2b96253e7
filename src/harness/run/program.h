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

struct program_request {
    const char *path;     // a source or an executable; or else
    char *const *command; // ends with NULL
    struct program_limits limits;
    double default_seconds; // for C and C++
    uint64_t default_memory_mb;
    bool sanitize;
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

// Ends the program if there is nothing to judge: no such file, no compiler, an interrupt.
struct program program_prepare(const struct program_request *request);
void program_free(struct program *program);

// A shell command that builds the program in `output` if need be, and runs it.
void program_print_command(FILE *out, const struct program *program, enum build build,
                           const char *output);

static inline bool is_native_source(const struct program *program) {
    return program->source != NULL;
}
