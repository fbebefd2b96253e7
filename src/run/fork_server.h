// A program that is started once, stops before any of its own code, and is forked for each run.
//
// A shim in it talks over descriptor 7. It sends one byte when it is ready. A request is a spare
// byte and then the arguments, each with its NUL. The reply is five 64-bit numbers: the wait
// status, microseconds of CPU time, peak kilobytes, bytes of input read, and whether processes were
// left.
#pragma once

#include "run/process.h"

// Starts a command as the shim needs it. The first word is empty if standard error is not kept.
// Then come a library to preload, or "", and the command.
#define FORK_SERVER_FLAG "--fork-server"
int start_fork_server(char *const *words);

// The longest that a fork may take.
#define FORK_SECONDS 0.15

// Zeroed, it is closed.
struct fork_server {
    bool is_open;
    struct process process;
    int socket;
    uint64_t stack_bytes;
    size_t argument_count;
};

// Whether it is open, for that stack and as many arguments.
bool fork_server_suits(const struct fork_server *server, struct run_limits limits,
                       const struct words *arguments);

// False if it does not get ready.
bool fork_server_open(struct fork_server *server, struct process_spec spec,
                      struct run_limits limits, const struct words *arguments, bool keeps_errors);

void fork_server_close(struct fork_server *server);

// Nothing watches this run, so it gets only a moment. One that takes longer, or leaves a process
// behind, closes the program and is cancelled.
struct run_report fork_server_run(struct fork_server *server, const struct words *arguments);
