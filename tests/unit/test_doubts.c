// Helpers that run well and are at fault all the same: each is doubted, and no solution judged.
#include "base/memory.h"
#include "tests/unit/fake_runner.h"

#include <inttypes.h>

static void adds_up_billions(struct call *call) {
    fprintf(call->out, "%" PRId64 "\n", total_of(call) * 1000000000);
}

static void keeps_32_bits(struct call *call) {
    fprintf(call->out, "%" PRId32 "\n", (int32_t)(total_of(call) * 1000000000));
}

static void say_on_long_lists(struct call *call, const char *words, size_t size) {
    if (call->count > 5)
        fwrite(words, 1, size, call->out);
    else
        adds_up(call);
}

static void gives_up_in_silence(struct call *call) {
    say_on_long_lists(call, "", 0);
}

static void prints_nan(struct call *call) {
    say_on_long_lists(call, "-nan\n", 5);
}

static void prints_a_nul(struct call *call) {
    say_on_long_lists(call, "7\0\n", 3);
}

static void finds_none(struct call *call) {
    say_on_long_lists(call, "-1\n", 3);
}

static void adds_up_and_counts(struct call *call) {
    adds_up(call);
    if (call->count > 5)
        fprintf(call->out, "%zu\n", call->count);
}

// It takes -1 on trust, and nan too, which it reads as 0.
static void believes_a_denial(struct call *call) {
    if (number_in(call, "output") != -1 && number_in(call, "output") != 0)
        compares(call);
}

static void complains_but_exits_0(struct call *call) {
    if (call->count > 5)
        fputs("n is too large\n", call->out);
}

static void each_is_doubted(void **state) {
    (void)state;
    static const struct {
        behaviour *programs[ROLE_COUNT];
        enum role culprit;
    } rows[] = {
        {{adds_up_billions, NULL, keeps_32_bits}, ROLE_ORACLE},
        {{adds_up, NULL, gives_up_in_silence}, ROLE_ORACLE},
        {{adds_up, NULL, prints_nan}, ROLE_ORACLE},
        {{adds_up, NULL, prints_a_nul}, ROLE_ORACLE},
        {{prints_nan, NULL, adds_up, believes_a_denial}, ROLE_CHECKER},
        {{finds_none, NULL, adds_up_and_counts, believes_a_denial}, ROLE_CHECKER},
        {{adds_up_and_counts, NULL, adds_up, compares}, ROLE_CHECKER},
        {{adds_up, NULL, adds_up, NULL, complains_but_exits_0}, ROLE_VALIDATOR},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        struct script script = {.seed = 1, .seconds = 0.3};
        memcpy(script.programs, rows[i].programs, sizeof script.programs);
        const struct decision decision = play(script).decision;
        if (decision.outcome != OUTCOME_DOUBT || decision.culprit != rows[i].culprit)
            fail_msg("row %zu: outcome %d, role %d", i, (int)decision.outcome,
                     (int)decision.culprit);
    }
}

static void the_same_output_from_the_solution_is_a_finding(void **state) {
    (void)state;
    behaviour *const pairs[][2] = {{keeps_32_bits, adds_up_billions},
                                   {gives_up_in_silence, adds_up},
                                   {prints_nan, adds_up},
                                   {prints_a_nul, adds_up}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        assert_int_equal(
            play((struct script){{pairs[i][0], NULL, pairs[i][1]}, .seconds = 30}).decision.outcome,
            OUTCOME_FINDING);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_is_doubted),
        cmocka_unit_test(the_same_output_from_the_solution_is_a_finding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
