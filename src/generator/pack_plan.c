// Only what the generator prints for a plain seed goes in: with biased draws it may print what the
// statement does not allow, and a pack has nothing to validate that against.
#include "generator/pack_plan.h"

#include "base/clock.h"
#include "base/memory.h"
#include "engine/variety.h"

enum { TESTS = 30, CANDIDATES = 6, SEEDS = TESTS * CANDIDATES, ENOUGH_BYTES = 200000000 };

struct output {
    uint64_t turn;
    size_t size;
};

static struct test output_at(struct picker *picker, uint64_t seed, uint64_t turn) {
    struct choices choices = choices_seeded(seed, turn);
    struct test test = {0};
    struct run fault = NO_RUN;
    picker->evaluator.problem->make(picker->evaluator.workspace,
                                    (struct step){STAGE_GENERATED, turn, true}, &choices, &test,
                                    &fault);
    struct observation seen = observe_unmade(&fault);
    pack_stop_on_doubt(&seen, "a new one");
    observation_free(&seen);
    return test;
}

static int by_size(const void *first, const void *second) {
    const struct output *a = first, *b = second;
    return a->size != b->size ? (a->size > b->size) - (a->size < b->size)
                              : (a->turn > b->turn) - (a->turn < b->turn);
}

// Outputs are sorted by size and cut into as many parts as there are tests, and each part gives
// one.
void plan_generator_pack(const struct problem *problem, uint64_t seed, struct pack *pack) {
    (void)problem;
    struct picker picker = picker_open(pack);
    struct output outputs[SEEDS];
    struct seen seen = {0};
    size_t count = 0, bytes = 0;
    for (uint64_t turn = 0;
         turn < SEEDS && (bytes < ENOUGH_BYTES || turn < TESTS) && !interrupted(); turn++) {
        struct test test = output_at(&picker, seed, turn);
        if (test.cases > 0 && seen_first(&seen, test_hash(&test)))
            outputs[count++] = (struct output){turn, test.input.size};
        bytes += test.input.size;
        test_free(&test);
    }
    qsort(outputs, count, sizeof *outputs, by_size);
    for (size_t part = 0, first = 0; part < TESTS; part++) {
        const size_t end = (part + 1) * count / TESTS;
        // The largest of all is a test whatever its answer.
        first = end == count && part + 1 == TESTS && count > 0 ? count - 1 : first;
        struct test candidates[CANDIDATES] = {0};
        for (size_t i = first; i < end; i++)
            candidates[i - first] = output_at(&picker, seed, outputs[i].turn);
        if (pack->count == 0)
            pick_test(&picker, candidates, end - first, PURPOSE_SAMPLE, "sample");
        else
            pick_test(&picker, candidates, end - first, PURPOSE_MIXED, "generated");
        first = end;
    }
    seen_free(&seen);
    picker_close(&picker);
}
