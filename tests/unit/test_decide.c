// The rule for verdicts, row by row, and the oracle's reach.
#include "base/memory.h"
#include "tests/unit/fake_runner.h"

static const struct program oracle = {.role = ROLE_ORACLE}, checker = {.role = ROLE_CHECKER};
static char seven[] = "7";

#define ANSWER .answer = {seven, 1}
#define PLAIN(word) .plain.verdict = VERDICT_##word, .sanitized.verdict = VERDICT_NONE
#define TWICE .runs = 2, .failures = 2
#define FAULT(kind, whose) .fault = FAULT_##kind, .helper.program = &(whose)

static void each_observation_has_its_outcome(void **state) {
    (void)state;
    const struct {
        struct observation seen;
        enum outcome outcome;
    } rows[] = {
        {{ANSWER, PLAIN(AC)}, OUTCOME_PASS},
        {{ANSWER, PLAIN(WA), TWICE}, OUTCOME_FINDING},
        {{ANSWER, PLAIN(WA), TWICE, .is_abandoned = true}, OUTCOME_NONE},
        {{ANSWER, PLAIN(WA), .runs = 4, .failures = 1}, OUTCOME_UNCONFIRMED},
        {{ANSWER, PLAIN(WA), .runs = 4, .failures = 2}, OUTCOME_FINDING},
        {{ANSWER, PLAIN(WA), TWICE, .is_leaning = true}, OUTCOME_UNCONFIRMED},
        {{ANSWER, PLAIN(WA), TWICE, .is_leaning = true, .is_allowed = true}, OUTCOME_FINDING},
        {{ANSWER, .plain.verdict = VERDICT_AC, .sanitized.verdict = VERDICT_RE, TWICE},
         OUTCOME_WEAK},
        {{ANSWER, PLAIN(WA), TWICE, FAULT(ANYWHERE, checker)}, OUTCOME_DOUBT},
        {{ANSWER, PLAIN(WA), TWICE, FAULT(HERE, oracle), .is_known_answer = true}, OUTCOME_FINDING},
        {{ANSWER, PLAIN(AC), FAULT(HERE, oracle), .is_known_answer = true}, OUTCOME_DOUBT},
        {{ANSWER, PLAIN(WA), TWICE, FAULT(ANYWHERE, oracle), .is_known_answer = true},
         OUTCOME_DOUBT},
        {{PLAIN(NONE), FAULT(HERE, oracle), .may_outgrow_oracle = true}, OUTCOME_DOUBT},
        {{PLAIN(NONE), FAULT(HERE, oracle), .is_leaning = true}, OUTCOME_PASS},
        {{PLAIN(AC), FAULT(OVERRUN, oracle)}, OUTCOME_DOUBT},
        {{PLAIN(WA), FAULT(OVERRUN, oracle), .may_outgrow_oracle = true}, OUTCOME_PASS},
        {{PLAIN(RE), TWICE, FAULT(OVERRUN, oracle), .may_outgrow_oracle = true}, OUTCOME_FINDING},
        {{PLAIN(RE), TWICE, .skip = SKIP_TOO_SLOW}, OUTCOME_FINDING},
        {{PLAIN(RE), TWICE, .skip = SKIP_TOO_SLOW, .oracle_refuses_some = true},
         OUTCOME_UNCONFIRMED},
        {{PLAIN(RE), TWICE, .skip = SKIP_REFUSED, .oracle_refuses_some = true}, OUTCOME_PASS},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (decide(&rows[i].seen).outcome != rows[i].outcome)
            fail_msg("row %zu gives outcome %d", i, (int)decide(&rows[i].seen).outcome);
}

#define PLENTY .inputs = 50, .checked = 50, .made_answers = 50

static void each_tally_has_its_gap(void **state) {
    (void)state;
    const struct {
        struct tally tally;
        enum gap gap;
    } rows[] = {
        {{PLENTY, .answers_differ = true}, GAP_NONE},
        {{PLENTY, .is_interrupted = true}, GAP_NONE},
        {{PLENTY, .is_interrupted = true, .first_pass_left = 1}, GAP_INTERRUPTED},
        {{PLENTY, .oracle_is_solution = true}, GAP_OWN_ORACLE},
        {{PLENTY, .needed_left = 1}, GAP_SHORT_OF_TIME},
        {{PLENTY, .checker_is_unproven = true}, GAP_UNPROVEN_CHECKER},
        {{PLENTY, .first_answer_is_empty = true}, GAP_ONE_ANSWER},
        {{PLENTY, .has_generator = true, .input_was_read = true}, GAP_ONE_ANSWER},
        {{.inputs = 50}, GAP_NO_ANSWERS},
        {{.inputs = 50, .checked = 9}, GAP_FEW_ANSWERS},
        {{.inputs = 1, .checked = 1, .repeats = 9, .has_generator = true}, GAP_IDLE_GENERATOR},
        {{.inputs = 1, .checked = 1, .repeats = 9}, GAP_NONE},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (decide_pass(&rows[i].tally) != rows[i].gap)
            fail_msg("row %zu gives gap %d", i, (int)decide_pass(&rows[i].tally));
}

static struct extent list_of(uint64_t length) {
    return (struct extent){length + 1, length, .magnitude = 50};
}

static void note(struct reach *reach, uint64_t length, enum skip outcome) {
    reach_advise(reach, list_of(length), true);
    reach_note(reach, (struct oracle_run){list_of(length), outcome,
                                          outcome == SKIP_TOO_SLOW ? 0.2 : 0.001, true, true});
}

static void only_slowness_closes_larger_sizes(void **state) {
    (void)state;
    struct reach *reach = reach_new((struct reach_terms){0.01, 0.2, 10});
    note(reach, 10, SKIP_NONE);
    note(reach, 2, SKIP_BROKE_DOWN);
    note(reach, 20, SKIP_TOO_SLOW);
    assert_true(reach_advise(reach, list_of(15), true).seconds == 0.2);
    assert_true(reach_advise(reach, list_of(21), true).seconds == 0);
    note(reach, 12, SKIP_OVERRUN);
    const struct advice past = reach_advise(reach, list_of(15), true);
    assert_true(past.is_past_overrun && past.seconds > 0);
    assert_false(reach_advise(reach, list_of(11), true).is_past_overrun);
    reach_free(reach);
}

static void a_hang_on_a_tiny_input_is_a_hole(void **state) {
    (void)state;
    struct reach *reach = reach_new((struct reach_terms){0.01, 0.2, 10});
    note(reach, 1, SKIP_NONE);
    note(reach, 2, SKIP_TOO_SLOW);
    for (uint64_t turn = 0; turn < 30; turn++) {
        assert_true(reach_advise(reach, list_of(3 + turn / 4), true).seconds > 0);
        note(reach, 3 + turn / 4, SKIP_NONE);
    }
    assert_true(reach_has_hole_at(reach, list_of(2), SKIP_TOO_SLOW));
    for (uint64_t turn = 0; turn < 30; turn++)
        note(reach, 11, SKIP_OVERRUN);
    assert_false(reach_has_hole_at(reach, list_of(11), SKIP_OVERRUN));
    reach_free(reach);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_observation_has_its_outcome),
                                       cmocka_unit_test(each_tally_has_its_gap),
                                       cmocka_unit_test(only_slowness_closes_larger_sizes),
                                       cmocka_unit_test(a_hang_on_a_tiny_input_is_a_hole)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
