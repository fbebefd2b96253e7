// Compilers and interpreters, for prepare.c and the guided search.
#pragma once

#include "run/program.h"
#include "run/runner.h"

struct tool_result {
    bool succeeded;
    struct text output, errors;
};

// These run in the current folder. A tool that is missing or interrupted ends the program.
void tool_start(struct runner *runner, const struct words *command, const char *const *variables);
struct tool_result tool_finish(struct runner *runner, const struct words *command);
struct tool_result tool_run(const struct words *command, const char *const *variables);
bool tool_exists(const char *name);
void tool_result_free(struct tool_result *result);

// Of a compiler's messages. The second gives a new string.
size_t count_errors(struct text messages);
char *from_first_error(struct text messages);

// The file's text, without a byte-order mark.
struct text read_source(const char *path);

// With the additions or the source of a program_request.
void build_native(struct program *program, bool sanitize, const char *const *additions);
void build_python(struct program *program, const char *const *additions);
void build_java(struct program *program, const struct text *other_source);

// Adds to a compiler and its own flags all that building this C or C++ source takes.
void add_native_arguments(struct words *command, const struct program *program, const char *source,
                          const char *output);

// The compiler and the flags of one build.
struct words native_compiler(const struct program *program, enum build build);
