// What an output is worth beside the answer, and whether the checker that says so can be trusted.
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

// What all threads have seen of the checker on spoilt outputs.
struct checker_record {
    _Atomic bool has_rejected;
    _Atomic uint64_t trials, most_tokens;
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

// Tries it on spoilt copies of an output that it has accepted, until it has been seen to reject.
void prove_checker(struct judging judging, struct checker_record *record, struct text output,
                   struct observation *seen);

// Whether a checker or a validator ended by a check of its own, which is how some say no.
bool failed_an_assertion(const struct run *run);

// Whether it ended by any other exception, whose exit status says nothing.
bool threw(const struct run *run);
