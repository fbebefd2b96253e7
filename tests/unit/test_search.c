// The search, the shrinker and the tape, on scripted programs.
#include "base/memory.h"
#include "generator/coincidence.h"
#include "generator/generate.h"
#include "tests/unit/fake_runner.h"

#include <inttypes.h>

// ---- Solutions

static void forgets_large_numbers(struct call *call) {
    for (size_t i = 0; i < call->count; i++)
        call->values[i] = call->values[i] > 90 ? 0 : call->values[i];
    adds_up(call);
}

static void is_always_wrong(struct call *call) {
    fprintf(call->out, "%" PRId64 "\n", total_of(call) + 1);
}

// Right where the values are positive and differ.
static void trusts_the_statement(struct call *call) {
    for (size_t i = 0; i < call->count; i++)
        for (size_t j = 0; j <= i; j++)
            if (j < i ? call->values[j] == call->values[i] : call->values[i] < 0)
                call->values[i] = 0;
    adds_up(call);
}

static void drops_the_third(struct call *call) {
    call->values[2] = 0;
    adds_up(call);
}

static void is_wrong_late_and_sloppy_early(struct call *call) {
    if (call->is_sanitized)
        crash(call, "index -1 out of bounds for type 'int [9]'");
    else
        (call->count >= 8 ? is_always_wrong : adds_up)(call);
}

static void fails_when_forked(struct call *call) {
    (call->run->forked ? is_always_wrong : adds_up)(call);
}

// ---- Generators and validators

static void print_wide(struct call *call, bool overflows) {
    const uint64_t count = 2 + draw(call, 6);
    fprintf(call->out, "%" PRIu64 "\n", count);
    for (uint64_t i = 1; i <= count; i++) {
        const int64_t value = 1 + (int64_t)draw(call, 999999999999);
        const bool is_broken = overflows && value % 16 == 0;
        if (is_broken && call->is_sanitized)
            fputs("gen.c:1:1: runtime error: signed integer overflow: 70001 * 80001 cannot be\n",
                  call->errors);
        fprintf(call->out, "%" PRId64 "%c", is_broken ? -value : value, i < count ? ' ' : '\n');
    }
}

static void trusts_to_chance(struct call *call) {
    print_wide(call, false);
}

static void overflows_as_it_draws(struct call *call) {
    print_wide(call, true);
}

static void prints_nothing(struct call *call) {
    (void)call;
}

static void prints_one_input(struct call *call) {
    fputs("2\n5 7\n", call->out);
}

static void prints_progress(struct call *call) {
    fprintf(call->out, "test %" PRIu64 " done\n", draw(call, 99999));
}

static void wants_positive_values(struct call *call) {
    call->run->report.code = call->count == 0 || call->values[0] <= 0 ? 3 : 0;
}

static void wants_different_values(struct call *call) {
    for (size_t i = 0; i < call->count; i++)
        for (size_t j = 0; j <= i; j++)
            if (j < i ? call->values[j] == call->values[i] : call->values[i] < 0)
                call->run->report.code = 3;
}

// ---- Oracles and checkers

static void crashes_on_the_third_run(struct call *call) {
    static _Atomic int64_t fatal;
    fatal = call->number == 3 ? total_of(call) : call->number < 3 ? -1 : fatal;
    if (total_of(call) == fatal)
        crash(call, "division by zero");
    adds_up(call);
}

static void crashes_now_and_then(struct call *call) {
    if (total_of(call) % 7 == 3)
        crash(call, "division by zero");
    adds_up(call);
}

static void overrun_if(struct call *call, bool overruns) {
    if (overruns && call->is_sanitized)
        crash(call, "index 5 out of bounds for type 'int [5]'");
    fprintf(call->out, "%" PRId64 "\n", overruns ? -5 : total_of(call));
}

static void has_a_short_array(struct call *call) {
    overrun_if(call, call->count > 5);
}

static void overruns_at_one_size(struct call *call) {
    overrun_if(call, call->count == 5 && call->values[0] % 2);
}

static void is_slow_on_long_lists(struct call *call) {
    (call->count > 6 ? time_out : adds_up)(call);
}

static void overflows_an_int(struct call *call) {
    if (total_of(call) > 127 && call->is_sanitized)
        fputs("a.c:1:1: runtime error: signed integer overflow: 100 + 99 cannot be\n",
              call->errors);
    fprintf(call->out, "%d\n", (int)(int8_t)total_of(call));
}

static void is_deaf(struct call *call) {
    call->run->report.read_input = false;
    fputs("0\n", call->out);
}

static void is_unsteady(struct call *call) {
    fprintf(call->out, "%" PRIu64 "\n", scramble(call->number) >> 20);
}

static void refuses_odd_sums(struct call *call) {
    call->run->report.code = total_of(call) % 2 ? 77 : 0;
    adds_up(call);
}

static void rejects_all(struct call *call) {
    call->run->report.code = 1;
}

static void only_reads_the_answer(struct call *call) {
    call->run->report.code = number_in(call, "answer") % 2 == 0 &&
                             number_in(call, "answer") != number_in(call, "output");
}

static void breaks_down_on_wrong_outputs(struct call *call) {
    if (number_in(call, "output") != number_in(call, "answer"))
        crash(call, "no such index");
}

// ---- Tests

#define SCRIPT(...) play((struct script){__VA_ARGS__})

static void the_finding_is_small_and_the_same_at_any_jobs(void **state) {
    (void)state;
    for (int from_generator = 0; from_generator <= 1; from_generator++) {
        struct script script = {
            {forgets_large_numbers, from_generator ? prints_a_list : NULL, adds_up}, 1, 1, 30};
        const struct ending alone = play(script);
        script.jobs = 4;
        const struct ending shared = play(script);
        assert_int_equal(alone.decision.outcome, OUTCOME_FINDING);
        assert_true(starts_with(alone.input, from_generator ? "1\n9" : "1\n91\n"));
        assert_string_equal(alone.input, shared.input);
    }
}

static void an_oracle_that_crashes_once_is_shown_but_hides_no_finding(void **state) {
    (void)state;
    const struct ending right = SCRIPT({adds_up, NULL, crashes_on_the_third_run}, .seed = 1);
    assert_int_equal(right.decision.outcome, OUTCOME_DOUBT);
    assert_int_equal(right.decision.culprit, ROLE_ORACLE);
    assert_int_equal(SCRIPT({forgets_large_numbers, NULL, crashes_on_the_third_run}, .seconds = 30)
                         .decision.outcome,
                     OUTCOME_FINDING);
}

static void an_overrun_sets_the_reach_only_from_some_size_on(void **state) {
    (void)state;
    const struct ending from_six = SCRIPT({adds_up, NULL, has_a_short_array}, .seconds = 0.5);
    assert_true(is_ac(&from_six));
    assert_int_equal(from_six.tally.most_checked.longest, 5);
    assert_int_equal(from_six.tally.most_run.longest, 60);
    assert_int_equal(SCRIPT({adds_up, NULL, overruns_at_one_size}, .seconds = 0.5).decision.outcome,
                     OUTCOME_DOUBT);
}

static void a_report_gives_way_to_a_wrong_answer(void **state) {
    (void)state;
    assert_int_equal(
        SCRIPT({is_wrong_late_and_sloppy_early, NULL, adds_up}, .seconds = 30).decision.outcome,
        OUTCOME_FINDING);
}

static void a_failure_of_forks_alone_is_none(void **state) {
    (void)state;
    const struct ending ending = SCRIPT({fails_when_forked, NULL, adds_up}, .seed = 1);
    assert_true(is_ac(&ending));
}

static void leaning_is_a_doubt_until_a_validator_settles_it(void **state) {
    (void)state;
    const struct ending alone =
        SCRIPT({trusts_the_statement, trusts_to_chance, adds_up}, .seconds = 1);
    assert_int_equal(alone.decision.why, BY_LEANING);
    const struct ending forbidden =
        SCRIPT({trusts_the_statement, trusts_to_chance, adds_up, NULL, wants_different_values},
               .seconds = 1);
    assert_true(is_ac(&forbidden) && forbidden.tally.skips[SKIP_INVALID] > 0);
    const struct ending allowed =
        SCRIPT({trusts_the_statement, trusts_to_chance, adds_up, NULL, wants_positive_values},
               .seconds = 30);
    assert_int_equal(allowed.decision.outcome, OUTCOME_FINDING);
    assert_string_equal(allowed.input, "2\n1 1\n");
}

static void shrinking_brings_in_no_equal_values(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 20; seed++) {
        const struct ending ending =
            SCRIPT({drops_the_third, trusts_to_chance, adds_up}, seed, .seconds = 30);
        char *at = NULL;
        assert_int_equal(strtol(ending.input, &at, 10), 3);
        const long a = strtol(at, &at, 10), b = strtol(at, &at, 10), c = strtol(at, &at, 10);
        assert_true(a != b && a != c && b != c && a + b + c < 30);
    }
}

static bool lowering_is_allowed(char *failing, char *candidate) {
    const struct text first = {failing, strlen(failing)};
    struct guard guard = guard_for(first);
    guard_start_lowering(&guard, first);
    const bool is_allowed =
        guard_allows(&guard, first, (struct text){candidate, strlen(candidate)});
    guard_free(&guard);
    return is_allowed;
}

static void each_kind_of_coincidence_is_kept_out(void **state) {
    (void)state;
    char points[] = "3\n52345 9876\n23456 8765\n34567 765432\n";
    assert_true(lowering_is_allowed(points, "3\n1 2\n3 4\n5 7\n"));
    assert_false(lowering_is_allowed(points, "3\n1 2\n3 4\n5 6\n"));
    assert_false(lowering_is_allowed(points, "3\n0 2\n3 4\n5 7\n"));
    assert_true(lowering_is_allowed("3\n52345 52345 9876\n", "3\n1 1 2\n"));
    assert_false(lowering_is_allowed("3\n52345 52345 9876\n", "3\n1 1 1\n"));
    assert_true(lowering_is_allowed("3\n52 17 98\n", "3\n0 0 0\n"));
    assert_false(lowering_is_allowed("qwerty\nasdfgh\n", "a\na\n"));
}

static void replays(struct call *call) {
    prints_a_list(call);
    replay_draws(call);
}

static void asserts_a_known_sequence(struct call *call) {
    crash(call, "Assertion `engine() == 4123659995' failed.");
}

static void the_tape_steps_aside(void **state) {
    (void)state;
    behaviour *const taped[] = {prints_a_list, replays, asserts_a_known_sequence};
    for (size_t i = 0; i < COUNT_OF(taped); i++) {
        struct fake on_tape, as_it_is;
        fake_open(&on_tape, ROLE_GENERATOR, taped[i]);
        fake_open(&as_it_is, ROLE_GENERATOR, prints_one_input);
        _Atomic(const char *) why = NULL;
        struct generator generator = {&on_tape.program, .lock = PTHREAD_MUTEX_INITIALIZER,
                                      as_it_is.program, &why};
        struct generator_runner runner = generator_open(&generator);
        runner.untaped.program = &as_it_is.program;
        struct run fault = NO_RUN;
        struct test test = generate(&runner, (struct tape){.seed = 7}, &fault);
        assert_false(is_failure(fault.verdict));
        assert_int_equal(why != NULL, i > 0);
        assert_int_equal(strcmp(test.input.bytes, "2\n5 7\n") == 0, i > 0);
        test_free(&test);
        generator_close(&runner);
        fake_close(&on_tape);
        fake_close(&as_it_is);
    }
}

#define ANY_OF(list) (list)[choose(&choices, COUNT_OF(list))]

static void no_mix_of_faults_gives_a_false_verdict(void **state) {
    (void)state;
    behaviour *const generators[] = {NULL,
                                     NULL,
                                     prints_a_list,
                                     trusts_to_chance,
                                     trusts_to_chance,
                                     overflows_as_it_draws,
                                     prints_nothing,
                                     prints_one_input,
                                     prints_progress};
    behaviour *const oracles[] = {adds_up,
                                  adds_up,
                                  adds_up,
                                  NULL,
                                  crashes_now_and_then,
                                  has_a_short_array,
                                  overruns_at_one_size,
                                  is_slow_on_long_lists,
                                  overflows_an_int,
                                  is_deaf,
                                  is_unsteady,
                                  refuses_odd_sums,
                                  prints_nothing};
    behaviour *const checkers[] = {NULL,
                                   NULL,
                                   NULL,
                                   compares,
                                   prints_nothing,
                                   rejects_all,
                                   only_reads_the_answer,
                                   breaks_down_on_wrong_outputs};
    behaviour *const validators[] = {NULL, NULL, wants_different_values};
    size_t passed = 0, caught = 0;
    for (uint64_t seed = 0; seed < 400; seed++) {
        struct choices choices = choices_seeded(seed, 0);
        struct script script = {.seed = seed, .jobs = 1 + seed % 2, .seconds = 0.005};
        behaviour *generator = script.programs[ROLE_GENERATOR] = ANY_OF(generators);
        script.programs[ROLE_ORACLE] = ANY_OF(oracles);
        script.programs[ROLE_CHECKER] = ANY_OF(checkers);
        const bool values_differ =
            generator == trusts_to_chance || generator == overflows_as_it_draws;
        script.programs[ROLE_VALIDATOR] = values_differ ? ANY_OF(validators) : NULL;
        script.programs[ROLE_SOLUTION] = values_differ ? trusts_the_statement : adds_up;
        const struct ending right = play(script);
        script.programs[ROLE_SOLUTION] = is_always_wrong;
        const struct ending wrong = play(script);
        if (right.decision.outcome >= OUTCOME_WEAK || is_ac(&wrong) ||
            (is_ac(&right) && right.tally.checked == 0))
            fail_msg("seed %" PRIu64 ": outcomes %d and %d, on %s", seed,
                     (int)right.decision.outcome, (int)wrong.decision.outcome, right.input);
        passed += is_ac(&right);
        caught += wrong.decision.outcome == OUTCOME_FINDING;
    }
    // Never to give a verdict would pass too.
    assert_true(passed > 40 && caught > 60);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_finding_is_small_and_the_same_at_any_jobs),
        cmocka_unit_test(an_oracle_that_crashes_once_is_shown_but_hides_no_finding),
        cmocka_unit_test(an_overrun_sets_the_reach_only_from_some_size_on),
        cmocka_unit_test(a_report_gives_way_to_a_wrong_answer),
        cmocka_unit_test(a_failure_of_forks_alone_is_none),
        cmocka_unit_test(leaning_is_a_doubt_until_a_validator_settles_it),
        cmocka_unit_test(shrinking_brings_in_no_equal_values),
        cmocka_unit_test(each_kind_of_coincidence_is_kept_out),
        cmocka_unit_test(the_tape_steps_aside),
        cmocka_unit_test(no_mix_of_faults_gives_a_false_verdict)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
