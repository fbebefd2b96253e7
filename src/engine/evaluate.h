// The one way to try an input: the only code that runs the validator, the oracle, the solution and
// the checker.
#pragma once

#include "engine/evaluator.h"

// The last two may be NULL.
struct evaluator evaluator_open(const struct problem *problem, const struct program *solution,
                                struct passes *passes);
void evaluator_close(struct evaluator *evaluator);

struct observation evaluate(struct evaluator *evaluator, const struct test *test,
                            struct effort effort);

// An observation of a test that could not be made. Takes the generator's run over.
struct observation observe_unmade(struct run *fault);

static inline bool is_overtaken(struct race race) {
    return race.ending_turn && *race.ending_turn < race.turn;
}

void end_race(struct race race);
