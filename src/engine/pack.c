#include "engine/pack.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/status.h"
#include "base/threads.h"
#include "engine/failure.h"

#include <assert.h>

// Luogu takes 100 MB unpacked and 50 MB zipped; these files zip to less than half.
static const size_t most_bytes = 100000000;

static size_t bytes_of(const struct test *test) {
    return test->input.size + test->expected.size;
}

static void stop_if_interrupted(void) {
    if (interrupted())
        die(STATUS_NO_VERDICT, "interrupted; nothing was written");
}

static void stop_if_at_fault(const struct run *run, const char *about) {
    if (is_failure(run->verdict) && !blames(run, ROLE_SOLUTION))
        die_quoting(STATUS_NO_VERDICT, run->errors.bytes ? run->errors.bytes : "",
                    "the %s %s fails on a test (%s): %s", role_name(run->program->role),
                    run->program->name, about,
                    run->remark ? run->remark : verdict_name(run->verdict));
}

static void answer(const struct problem *problem, struct test *test, const char *about) {
    struct worker worker = worker_open(problem, NULL);
    worker.starts_afresh = true;
    worker.patience = problem->oracle->limits.seconds;
    test->oracle_may_fail = false;
    test->skip = SKIP_NONE;
    struct run run = worker_answer(&worker, test);
    if (test->expected.bytes && !test->answer_confirmed && !is_failure(run.verdict))
        run = worker_confirm_answer(&worker, test);
    worker_close(&worker);
    stop_if_interrupted();
    stop_if_at_fault(&run, about);
    if (!test->expected.bytes && test->skip != SKIP_REFUSED)
        die(STATUS_NO_VERDICT,
            "the oracle %s needs too much time or memory for a test (%s); give a full "
            "solution, or narrow the format with --where",
            problem->oracle->name, about);
}

bool pack_add(struct pack *pack, struct test test, const char *about) {
    assert(test.cases > 0);
    if (!test.expected.bytes && pack->bytes + bytes_of(&test) <= most_bytes)
        answer(pack->problem, &test, about);
    // A game's own tests are within its cap, or were asked for without one.
    if (!test.expected.bytes ||
        (!pack->problem->answer && pack->bytes + bytes_of(&test) > most_bytes)) {
        if (test.skip != SKIP_REFUSED)
            complain("a test is left out, since it would make the set too large: %s", about);
        test_free(&test);
        return false;
    }
    const char *fault = pack->problem->validate(pack->problem, test.input);
    if (fault)
        die(STATUS_NO_VERDICT, "a generated test is not valid: %s", fault);
    pack->tests = reserve(pack->tests, &pack->capacity, pack->count + 1, sizeof *pack->tests);
    pack->tests[pack->count++] = (struct pack_test){text_format("%s", about), test};
    pack->bytes += bytes_of(&test);
    return true;
}

void pack_add_suspect(struct pack *pack, const struct program_request *request) {
    const struct program program = program_prepare(request);
    if (program.compile_error)
        die_quoting(STATUS_BAD_INPUT, program.compile_error, "%s does not compile:", program.name);
    pack->suspects = reallocate(pack->suspects, pack->suspect_count + 1, sizeof *pack->suspects);
    pack->suspects[pack->suspect_count++] = (struct suspect){.program = program};
}

static void run_new_tests(const struct pack *pack, struct suspect *suspect) {
    struct worker worker = worker_open(pack->problem, &suspect->program);
    const struct run_limits limits = limits_of(&suspect->program, BUILD_PLAIN);
    suspect->verdicts =
        reserve(suspect->verdicts, &suspect->capacity, pack->count, sizeof(enum verdict));
    for (; suspect->tested < pack->count; suspect->tested++) {
        struct test *test = &pack->tests[suspect->tested].test;
        // Once it is known to fail, a time-out is not worth a second run.
        struct run run = suspect->kills ? worker_run(&worker, BUILD_PLAIN, limits, test)
                                        : worker_judge(&worker, BUILD_PLAIN, test);
        stop_if_at_fault(&run, pack->tests[suspect->tested].about);
        suspect->verdicts[suspect->tested] = run.verdict;
        suspect->kills += is_failure(run.verdict);
        run_free(&run);
    }
    worker_close(&worker);
    stop_if_interrupted();
}

static void hunt(struct pack *pack, struct search_plan plan, size_t number) {
    plan.program = &pack->suspects[number].program;
    struct search_result result = search_for_failure(&plan);
    if (result.failed) {
        struct failure failure = study_failure(&plan, &result);
        char *about = text_format("against program %zu", number + 1);
        stop_if_at_fault(&failure.run, about);
        if (pack->bytes + bytes_of(&failure.test) <= most_bytes)
            pack_add(pack, test_take(&failure.test), about);
        else
            complain("the input that fails %s would make the set too large", plan.program->name);
        free(about);
        failure_free(&failure);
    }
    search_result_free(&result);
}

void pack_fill(struct pack *pack, struct search_plan plan) {
    show_status("Making the tests.");
    pack->problem->plan_pack(pack->problem, plan.seed, pack);
    show_status("");
    stop_if_interrupted();
    if (pack->count == 0)
        die(STATUS_NO_VERDICT, "the oracle refuses every input that was made");
    for (size_t i = 0; i < pack->suspect_count; i++) {
        run_new_tests(pack, &pack->suspects[i]);
        if (pack->suspects[i].kills == 0)
            hunt(pack, plan, i);
    }
    for (size_t i = 0; i < pack->suspect_count; i++)
        run_new_tests(pack, &pack->suspects[i]);
}

void pack_free(struct pack *pack) {
    for (size_t i = 0; i < pack->count; i++) {
        free(pack->tests[i].about);
        test_free(&pack->tests[i].test);
    }
    for (size_t i = 0; i < pack->suspect_count; i++) {
        program_free(&pack->suspects[i].program);
        free(pack->suspects[i].verdicts);
    }
    free(pack->tests);
    free(pack->suspects);
}
