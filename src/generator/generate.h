// Runs a generator on a tape.
#pragma once

#include "engine/test.h"
#include "generator/tape.h"
#include "run/runner.h"

struct generator {
    const struct program *program;
    struct words arguments; // in which {seed} stands for the seed
    bool plain_random;
    // The most that an unbiased run has taken, by which others are known to be stuck.
    _Atomic uint64_t most_draws, most_milliseconds;
};

// Splits the arguments at white space outside quotes. Ends the program if a quote is left open.
struct words split_arguments(const char *arguments);

// A generator as one thread runs it.
struct generator_instance {
    struct generator *generator;
    struct runner instance;
    int descriptor;
    struct tape_file *file;
    char *variable;
};

struct generator_instance generator_open(struct generator *generator);
void generator_close(struct generator_instance *instance);

// The test has no cases if the generator printed nothing or failed; else its form is the tape as it
// was drawn. A failure on an empty tape is the generator's fault: `fault` becomes that run, and the
// test's input the arguments. On any other tape it may come of what chance would never draw.
struct test generate(struct generator_instance *instance, struct tape tape, struct run *fault);

// NULL if the generator did not print this test.
static inline struct tape *tape_of(const struct test *test) {
    return test->form;
}

// A test of this text, which it takes over.
struct test test_of_text(struct text input);
