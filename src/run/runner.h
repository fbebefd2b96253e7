// Runs a program again and again: in a fresh process, or forked where that makes no difference.
#pragma once

#include "run/fork_server.h"
#include "run/run.h"

// One build of a program, as one thread starts it.
struct starter {
    struct process fresh;
    bool is_open;
    struct fork_server server;
    uint64_t runs;       // that were fit to be forks
    uint64_t rest_until; // a number of runs
    unsigned slow_forks; // of late
    const struct run_files *last_used;
};

// A program as one thread runs it. Zeroed apart from `program`, it can be used.
struct runner {
    const struct program *program;
    const char *variable; // "NAME=VALUE" for its environment, or NULL
    struct starter starters[BUILD_COUNT];
};

void runner_close(struct runner *runner);

struct named_text {
    const char *name;
    struct text text;
};

// What a run is given.
struct run_input {
    struct text input;
    struct named_text files[3]; // for its folder; those with no name are left out
    const struct words *arguments;
    bool may_write_file;  // if it prints nothing, the one file that it leaves is its output
    bool may_fork;        // the run is likely to be short, and its time and memory do not matter
    bool may_fail_forked; // and a fork's crash counts, since the caller will confirm it
    int good_status;      // an exit status other than 0 that is no failure
    uint64_t *counter;    // that the program counts up, and is zeroed before each start; or NULL
};

// AC means that it ended well; nobody has looked at its output yet.
struct run run_program(struct runner *runner, enum build build, struct run_limits limits,
                       const struct run_input *given);

// A file that the last plain run left in its folder, or an empty text.
struct text file_left_by(const struct runner *runner, const char *name);
