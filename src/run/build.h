// Compilers and interpreters, for prepare.c and the guided search.
#pragma once

#include "run/process.h"
#include "run/program.h"

struct tool_result {
    bool succeeded;
    struct run_report report;
    struct text output, errors;
};

// These run in the current folder.
void tool_start(struct process *process, const struct words *command, const char *const *variables);
struct tool_result tool_wait(struct process *process);

// Whether it is missing, was interrupted, or failed for a reason of its own. The second then ends
// the program.
bool tool_broke_down(const struct tool_result *result);
void tool_require_sound(const struct tool_result *result, const char *name);

// All of the above.
struct tool_result tool_run(const struct words *command, const char *const *variables);

// Where a command is found, in new memory; or NULL.
char *tool_path(const char *name);
void tool_result_free(struct tool_result *result);

// Of a compiler's messages. The second gives a new string.
size_t count_errors(struct text messages);
char *from_first_error(struct text messages);

// The file's text, without a byte-order mark.
struct text read_source(const char *path);

void build_native(struct program *program, const struct program_request *request);
void build_python(struct program *program, const struct program_request *request);
void build_java(struct program *program, const struct program_request *request);

// The compiler and the flags of one build.
struct words native_compiler(enum language language, enum build build);

// What follows these for a C or C++ source: first its flags, and then the source and the output.
void add_native_flags(struct words *command, const struct program *program);
void add_source_arguments(struct words *command, enum language language, const char *source,
                          const char *output);
void add_native_arguments(struct words *command, const struct program *program, const char *source,
                          const char *output);
