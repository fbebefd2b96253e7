// Stands in for run/runner.c: each program is a function, and no process is started.
#pragma once

#include "engine/study.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>
#undef test_free // cmocka has one of its own

enum { MOST_NUMBERS = 256 };

// One run. Unless the function says otherwise, it reads its input and exits 0.
struct call {
    const struct run_input *given;
    struct run *run;
    uint64_t number; // of the program's runs, from 1
    bool is_sanitized;
    FILE *out, *errors;
    int64_t values[MOST_NUMBERS]; // of the input, after its count
    size_t count;
};

typedef void behaviour(struct call *call);

// From 0 to `top`, by the rule of generator/tape.h.
uint64_t draw(struct call *call, uint64_t top);
void replay_draws(struct call *call);

int64_t total_of(const struct call *call);
void crash(struct call *call, const char *words);
void time_out(struct call *call);

// A checker's file, as a number.
int64_t number_in(const struct call *call, const char *file);

// A program with both builds. It must stay where it is.
struct fake {
    struct program program;
    behaviour *behave;
    struct fork_record forks;
    _Atomic uint64_t runs;
};

void fake_open(struct fake *fake, enum role role, behaviour *behave);
void fake_close(struct fake *fake);

// A whole check. Programs that are NULL are left out; without a generator, the inputs come from a
// format: up to 60 numbers from 1 to 99.
struct script {
    behaviour *programs[ROLE_COUNT];
    uint64_t seed;
    size_t jobs;
    double seconds;
};

struct ending {
    struct decision decision;
    enum gap gap;
    struct tally tally;
    char input[256]; // the start of the failure's
};

struct ending play(struct script script);

static inline bool is_ac(const struct ending *ending) {
    return ending->decision.outcome <= OUTCOME_PASS && ending->gap == GAP_NONE;
}

// Programs that do their job, for the problem "add up the numbers".
behaviour adds_up, prints_a_list, compares;
