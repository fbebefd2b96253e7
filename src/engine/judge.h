// What an output is worth beside the expected one.
#pragma once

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

// The run has ended well. It becomes a WA if its output is wrong for this answered test, and gives
// way to the checker's run if that fails or is interrupted.
void judge_output(const struct judge *judge, struct runner *checker, const struct test *test,
                  struct run *run);

// Runs the checker on the test's own answer, which it must accept. Returns its run if it does not.
struct run judge_own_answer(const struct judge *judge, struct runner *checker,
                            const struct test *test);

// The checker's arguments for these files, and the one for its standard input, or NULL.
const char *add_checker_arguments(struct words *words, enum checker_style style, const char *input,
                                  const char *output, const char *answer, const char *folder);
