// Runs one command again and again, under limits, through a supervisor.
#pragma once

#include "base/text.h"
#include "base/words.h"
#include "run/supervisor.h"

#include <sys/types.h>

// A program's input and output: files in memory, which cannot fill up or block as pipes do.
struct channel {
    int input, output;
    char *folder; // a scratch folder of its own
    // Files in that folder that the program uses instead; NULL if it does not.
    const char *input_name, *output_name;
};

void channel_open(struct channel *channel, const char *input_name, const char *output_name);
void channel_close(struct channel *channel);

// Sets the input, and leaves nothing of the last run: no output, and no file in the folder.
void channel_feed(const struct channel *channel, struct text input);

// Its first `most` bytes.
struct text channel_output(const struct channel *channel, uint64_t most);

// The same of a file in the folder. One that is missing is empty.
struct text channel_file(const struct channel *channel, const char *name, uint64_t most);

// The names of the files in the folder that are not empty.
struct words channel_files(const struct channel *channel);

// A new file that is only in memory.
int memory_file(void);

struct launch {
    const struct words *command;
    const char *const *variables; // "NAME=VALUE", added to the environment; ends with NULL
    bool in_place;                // run in the current folder, not the channel's
    const char *input_name, *output_name;
    const int *handed; // a descriptor that moves to the program, as PROGRAM_SOCKET; or NULL
};

struct runner {
    struct channel channel;
    pid_t supervisor;
    int socket, errors;
};

void runner_open(struct runner *runner, const struct launch *launch);

// Ends a run that is under way, and all that it started.
void runner_close(struct runner *runner);

// Writes each with its NUL, and returns the size. Ends the program past MOST_ARGUMENT_BYTES.
size_t pack_arguments(char *buffer, const struct words *arguments);

// The arguments, if any, are added to the command for this run.
void runner_start(const struct runner *runner, const struct run_limits *limits,
                  const struct words *arguments);

// After an interrupt the run is cancelled, and the runner can only be closed.
struct run_report runner_wait(const struct runner *runner);

// The last run's standard error; of a long one, the start and the end.
struct text runner_errors(const struct runner *runner);
