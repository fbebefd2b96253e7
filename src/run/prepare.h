// From a file or a command to a program that can be run.
#pragma once

#include "run/program.h"

struct program_request {
    const char *path;     // a source or an executable; or else
    char *const *command; // ends with NULL
    enum role role;
    // These two are for a solution. The other roles have limits of their own.
    struct program_limits limits;
    struct usual_limits usual;
    bool sanitize;
    bool local; // LOCAL is defined, and not ONLINE_JUDGE

    // What is built into it: words for a C or C++ compiler; a text that takes the place of a Java
    // source; Python code that runs before the script. Each may be NULL.
    const char *const *additions;
    const struct text *java_source, *python_prelude;
};

// LANGUAGE_UNKNOWN if it is no source.
enum language language_of_source(const char *path);

// Ends the program unless this is a file.
void require_file(const char *path);

// Ends the program if there is nothing to judge: no such file, no compiler, an interrupt.
struct program program_prepare(const struct program_request *request);
