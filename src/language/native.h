// C and C++.
#pragma once

#include "run/program.h"

extern const struct language c_language, cxx_language;

// Flags under which a source may compile, when it does not without them.
struct dialect {
    const char *flags[6];
    const char *note;
};

struct compiler {
    const char *variable, *command, *flags_variable; // as in CC, cc and CFLAGS
    const char *name;                                // for -x
    const char *afl_command;
    const char *judge_standard; // under which Luogu and Hydro build a checker
    struct dialect dialects[6];
};

// The compiler and the flags of one build.
struct words native_compiler(const struct language *language, enum build build);

// What follows these: first the program's flags, and then the source and the output.
void add_native_arguments(struct words *command, const struct program *program, const char *source,
                          const char *output);
void add_source_arguments(struct words *command, const struct language *language,
                          const char *source, const char *output);

// What a generator is built with, in native_generator.c: the tape, and a little of Windows.
struct words generator_flags(const struct program *program, const char *folder);
