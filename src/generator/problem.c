#include "generator/problem.h"

#include "base/memory.h"
#include "engine/known.h"
#include "generator/origin.h"
#include "generator/pack_plan.h"
#include "generator/shrink.h"

enum { FIRST_PASS = 20, USUAL_LEAN = 1 << 11 };

struct generator_problem {
    struct problem problem;
    struct generator generator;
};

struct workspace {
    const struct problem *problem;
    struct generator_instance generator;
    uint64_t *words;
    size_t capacity;
};

static void *workspace_new(const struct problem *problem) {
    struct workspace *workspace = allocate(1, sizeof *workspace);
    workspace->problem = problem;
    workspace->generator = generator_open(&((struct generator_problem *)problem)->generator);
    return workspace;
}

static void workspace_free(void *opaque) {
    struct workspace *workspace = opaque;
    generator_close(&workspace->generator);
    free(workspace->words);
    free(workspace);
}

// Unbiased draws come first, for about a second, and then take every other turn.
static bool leans(const struct generator *generator, struct step step) {
    const enum language language = generator->program->language;
    const uint64_t unbiased = language == LANGUAGE_JAVA     ? 10
                              : language == LANGUAGE_PYTHON ? 100
                                                            : 300;
    return step.stage == STAGE_LATER && step.number >= unbiased && step.number % 2 &&
           !generator->plain_random && generator->most_draws > 0;
}

static enum stage make(void *opaque, struct step step, struct choices *choices, struct test *test,
                       struct run *fault) {
    struct workspace *workspace = opaque;
    struct tape tape = {.seed = choose_seed(choices)};
    if (step.stage == STAGE_ALONE)
        tape.seed = step.number - 1 < INT32_MAX ? (uint32_t)step.number : tape.seed;
    if (leans(workspace->generator.generator, step)) {
        tape.length = choose_one_in(choices, 32) ? TAPE_CAPACITY / 4 : USUAL_LEAN;
        tape.words = workspace->words =
            reserve(workspace->words, &workspace->capacity, tape.length, sizeof *tape.words);
        lean(tape.words, tape.length, choices);
    }
    *test = generate(&workspace->generator, tape, fault);
    test->oracle_may_fail = tape.length > 0;
    return tape.length > 0 ? STAGE_LEANING : STAGE_GENERATED;
}

static void read_test(void *workspace, const char *path, struct test *test) {
    (void)workspace;
    *test = test_of_text(read_clean_text(path));
}

static bool recall(void *opaque, const char *stem, struct test *test) {
    struct workspace *workspace = opaque;
    return recall_by_origin(&workspace->generator, workspace->problem->oracle, stem, test);
}

static struct text origin(const struct problem *problem, const struct test *test) {
    return write_origin(&((const struct generator_problem *)problem)->generator, problem->oracle,
                        test);
}

static void shrink(void *workspace, struct shrinker *shrinker) {
    shrink_by_generator(shrinker, &((struct workspace *)workspace)->generator);
}

static void problem_free(struct problem *problem) {
    words_free(&((struct generator_problem *)problem)->generator.arguments);
    problem_free_common(problem);
}

struct problem *generator_problem_new(const struct generator_request *request) {
    struct generator_problem *made = allocate(1, sizeof *made);
    made->generator.program = request->program;
    made->generator.arguments = split_arguments(request->arguments);
    made->generator.plain_random = request->plain_random;
    made->problem = (struct problem){.name = problem_name_of(request->path),
                                     .limits = USUAL_LIMITS,
                                     .stage_lengths[STAGE_GENERATED] = FIRST_PASS,
                                     .keeps_unshrunk = true,
                                     .workspace_new = workspace_new,
                                     .workspace_free = workspace_free,
                                     .make = make,
                                     .read = read_test,
                                     .recall = recall,
                                     .origin = origin,
                                     .shrink = shrink,
                                     .plan_pack = plan_generator_pack,
                                     .free = problem_free};
    return &made->problem;
}

uint32_t generator_seed_of(const struct test *test) {
    return tape_of(test)->seed;
}
