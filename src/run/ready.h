// A program that is started once, stops before any of its own code, and is forked for each run.
//
// A shim in it talks over descriptor 7. It sends one byte when it is ready. A request is a spare
// byte and then the arguments, each with its NUL. The reply is five 64-bit numbers: the wait
// status, microseconds of CPU time, peak kilobytes, bytes of input read, and whether processes were
// left.
#pragma once

#include "run/runner.h"

// Starts a command as the shim needs it. The words are a library to preload, or "", and the
// command.
#define READY_FLAG "--keep-ready"
int start_ready(char *const *words);

// Zeroed, it is closed.
struct ready {
    bool is_open;
    struct runner runner;
    int socket;
    uint64_t stack_bytes;
    size_t argument_count;
};

// Whether it is open, for that stack and as many arguments.
bool ready_suits(const struct ready *ready, struct run_limits limits,
                 const struct words *arguments);

// False if it does not get ready.
bool ready_open(struct ready *ready, struct launch launch, struct run_limits limits,
                const struct words *arguments);

void ready_close(struct ready *ready);

// Nothing watches this run, so it gets only a moment. One that takes longer, or leaves a process
// behind, closes the program and is cancelled.
struct run_report ready_run(struct ready *ready, const struct words *arguments);
