// For evaluate.c: where an answer comes from, and what shows that the oracle is at fault.
#pragma once

#include "engine/evaluator.h"

// How the oracle's run went, beside what the observation holds.
struct asked {
    bool was_considered; // by its reach, even if it was then not run
    double seconds;
    bool forked, ignored_input;
    bool is_clean; // no overrun can have gone unseen
};

// Gives the observation its answer, or the reason why it has none. If the answer is known, the
// oracle is held to that.
struct asked find_answer(struct evaluator *evaluator, const struct test *test, struct effort effort,
                         struct observation *seen);

// Once it is known whether the answer stands.
void learn_reach(struct evaluator *evaluator, const struct test *test, struct asked asked,
                 const struct observation *seen);

// Lets the oracle refuse or answer an input that is past its reach, if it can in this time.
void ask_about_promise(struct evaluator *evaluator, const struct test *test, double seconds,
                       struct observation *seen);

// Each of these notes the fault that it finds. The first holds an answer of the oracle to its
// sanitized build.
void clear_oracle(struct evaluator *evaluator, const struct test *test, bool may_fork,
                  struct text answer, struct observation *seen);
void suspect_short_input(struct evaluator *evaluator, const struct test *test,
                         struct observation *seen);
void suspect_deaf_oracle(struct evaluator *evaluator, struct observation *seen);
void suspect_unsteady_oracle(struct evaluator *evaluator, const struct test *test,
                             struct text earlier_answer, struct observation *seen);

// What the oracle prints within a moment; no bytes if it fails to.
struct text quick_answer(struct evaluator *evaluator, struct text input, bool may_fork);
