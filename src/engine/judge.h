// What an output is worth beside the answer.
#pragma once

#include "engine/observation.h"
#include "engine/test.h"
#include "engine/tokens.h"
#include "run/runner.h"

enum checker_style { CHECKER_TESTLIB, CHECKER_KATTIS };

// Zeroed, it compares tokens.
struct judge {
    const struct program *checker;
    enum checker_style style;
    struct leniency leniency;
};

// One thread's judge, on one test.
struct judging {
    const struct judge *judge;
    struct runner *checker;
    const struct test *test;
    bool may_fork;
};

// Each of these goes by the observation's answer, and notes there a fault of the checker.

// The run has ended well. It becomes a WA if its output is wrong.
void judge_run(struct judging judging, struct run *run, struct observation *seen);

// The checker must accept the answer itself.
void clear_checker(struct judging judging, struct observation *seen);

// AC or WA for the output, or else the checker's own failure. A score passes if the answer itself
// gets no more.
struct run ask_checker(struct judging judging, struct text output, struct text answer);

// Takes its run over, with the output that it was given.
void blame_checker(struct run *run, struct text output, enum fault fault, struct observation *seen);

// Whether a checker ended by a check of its own, which is how some say no.
bool failed_an_assertion(const struct run *run);

// Whether its words are those of a rejection, whatever its exit status.
bool says_no(const struct run *run);

// Whether an exception ended it. Its exit status then says nothing.
bool threw(const struct run *run);
