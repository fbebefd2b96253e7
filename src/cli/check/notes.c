#include "base/clock.h"
#include "base/scanner.h"
#include "cli/check/outcome.h"
#include "engine/finding.h"

#include <inttypes.h>
#include <string.h>

static void note_shrinking(struct words *notes, const struct failure *failure) {
    if (failure->shrinking_note)
        WORDS_ADD(notes, failure->shrinking_note);
    if (is_flaky(failure))
        words_add(notes,
                  "It is flaky: it failed %u of %u runs on this input, so that was not shrunk.",
                  failure->failures, failure->runs);
    else if (failure->cut_short)
        WORDS_ADD(notes, CUT_SHORT_NOTE);
    else if (failure->stage != STAGE_SAVED && failure->test.cases > 1 &&
             failure->verdict == VERDICT_WA)
        words_add(notes, "No case fails alone: look for state that one case leaves to the next.");
}

static void note_stack(struct words *notes, enum stack_fault fault, uint64_t stack_mb) {
    if (fault == STACK_TOO_SMALL)
        words_add(notes,
                  "It overflows its %" PRIu64 " MB stack: with a larger one it does not crash.",
                  stack_mb);
    else if (fault == STACK_EATS_MEMORY)
        words_add(notes, "Over half of that memory is its stack: the recursion is too deep.");
    else if (fault == STACK_ENDLESS)
        words_add(
            notes,
            "It fills its stack, and one %d MB larger too: look for a recursion that never ends.",
            ROOMY_STACK_MB);
}

static void note_fixed_files(struct words *notes, const struct check_outcome *outcome) {
    enum { TINY_SIZE = 4 };
    const struct program *program = outcome->plan->program;
    const struct failure *failure = outcome->failure;
    if (failure->run.output.size > 0 || failure->stack)
        return;
    const bool silent = evidence_of(outcome).text.size == 0 && failure->verdict != VERDICT_MLE;
    const bool reads_elsewhere =
        program->opens_files && !failure->run.report.read_input && !program->limits.input_name;
    const bool writes_elsewhere =
        silent && failure->verdict == VERDICT_WA &&
        (program->opens_files ||
         (outcome->setup->game && failure->test.cases == 1 && failure->test.size <= TINY_SIZE));
    if (program->limits.output_name && silent)
        words_add(notes, "It wrote nothing to %s.", program->limits.output_name);
    else if (reads_elsewhere || writes_elsewhere)
        words_add(notes, "It printed nothing. If it opens fixed files (freopen), name them with "
                         "--input-name and --output-name.");
}

static void note_origin(struct words *notes, const struct failure *failure) {
    if (failure->known_path)
        words_add(notes,
                  failure->test.input_path ? "This is the test %s."
                                           : "It failed first on %s; this input is smaller.",
                  failure->known_path);
    if (failure->stage == STAGE_LEANING)
        words_add(
            notes,
            "It was found only by leaning the generator's random numbers toward small, equal and "
            "extreme "
            "values. If the generator trusts to chance that values differ, use --plain-random.");
}

static void note_near_miss(struct words *notes, const struct judge *judge,
                           const struct failure *failure) {
    const struct text expected = failure->test.expected, got = failure->run.output;
    struct leniency any_case = judge->leniency, rounded = judge->leniency;
    any_case.ignore_case = rounded.has_tolerance = true;
    rounded.tolerance = 1e-3;
    const struct difference first = first_difference(expected, got, judge->leniency);
    const bool has_decimals = strcspn(first.expected.bytes, ".eE") < first.expected.size ||
                              strcspn(first.got.bytes, ".eE") < first.got.size;
    if (!first_difference(expected, got, any_case).found)
        words_add(notes, "The outputs differ only in letter case. If the judge takes either, add "
                         "--ignore-case.");
    else if (!judge->leniency.has_tolerance && has_decimals &&
             !first_difference(expected, got, rounded).found)
        words_add(notes, "The outputs differ only in far decimals. If the judge allows an error, "
                         "add it, as in --tolerance 1e-6.");
    else if (count_tokens(expected) == 0)
        words_add(notes, "The answer is empty: see that it should be.");
}

static void add_helper_notes(struct words *notes, const struct check_outcome *outcome) {
    const struct failure *failure = outcome->failure;
    if (failure->culprit == ROLE_CHECKER && failure->run.report.end == RUN_EXITED &&
        !outcome->arguments->given[OPTION_CHECKER_STYLE])
        words_add(notes, "It was run as testlib's checkers are: CHECKER INPUT OUTPUT ANSWER. One "
                         "for Kattis needs --checker-style kattis.");
    if (failure->culprit == ROLE_GENERATOR && failure->verdict == VERDICT_RE &&
        !outcome->arguments->given[OPTION_GEN_ARGS])
        words_add(notes, "Its one argument was a seed. If it wants others, give them, as in "
                         "--gen-args '100 {seed}'.");
    if (failure->culprit == ROLE_ORACLE && failure->verdict == VERDICT_RE)
        words_add(notes,
                  "If an input is not for the oracle to answer, let it exit with status 77.");
}

static void add_failure_notes(struct words *notes, const struct check_outcome *outcome) {
    enum { MUCH_ON_STDERR = 100000, LARGE_NUMBER = 1000, LARGE_SIZE = 30 };
    const struct failure *failure = outcome->failure;
    const struct run *run = &failure->run;
    note_shrinking(notes, failure);
    note_stack(notes, failure->stack, outcome->plan->program->limits.stack_mb);
    if (run->build == BUILD_SANITIZED && !is_flaky(failure) && !interrupted())
        words_add(notes,
                  "Only the build with sanitizers fails here; the -O2 build was right, by luck.");
    if (failure->verdict == VERDICT_TLE && run->report.error_bytes >= MUCH_ON_STDERR)
        words_add(notes,
                  "It wrote %s bytes to standard error, which takes time: try it without the debug "
                  "output.",
                  grouped(run->report.error_bytes).digits);
    if (failure->verdict == VERDICT_WA && strncmp(run->output.bytes, BYTE_ORDER_MARK, 3) == 0)
        words_add(
            notes,
            "Its output starts with a byte-order mark, which a judge takes as part of the answer.");
    note_fixed_files(notes, outcome);
    if (outcome->setup->kind == KIND_FORMAT && failure->verdict == VERDICT_WA &&
        !failure->test.answer_path &&
        (failure->test.extent.magnitude >= LARGE_NUMBER ||
         failure->test.extent.longest >= LARGE_SIZE))
        words_add(
            notes,
            "It does not shrink to small values, so the oracle may be the one at fault: look there "
            "too for an infinity that is too small, or a bound that it takes for granted.");
    const struct judge *judge = &outcome->plan->problem->judge;
    if (failure->verdict == VERDICT_WA && !outcome->setup->game && !judge->checker)
        note_near_miss(notes, judge, failure);
}

static void add_pass_notes(struct words *notes, const struct check_outcome *outcome) {
    const struct search_result *result = outcome->result;
    if (result->needs_large_stack)
        words_add(notes, "It needs more than an %d MB stack, which is all that many judges give.",
                  USUAL_STACK_MB);
    const bool guided = outcome->arguments->given[OPTION_GUIDED];
    if (!outcome->setup->game && result->checked > 10 && !result->answers_differ)
        words_add(notes, "Every input had the same answer, so they may be too easy.");
    if (outcome->setup->kind == KIND_GENERATOR && result->repeats > 10 * result->inputs)
        words_add(notes, "The generator printed only %s different inputs in %s runs.",
                  grouped(result->inputs).digits, grouped(result->inputs + result->repeats).digits);
    if (result->spacing_differs && outcome->setup->game)
        words_add(notes, "Its white space differs from the judge's, which a strict judge refuses.");
    if (result->slow_once)
        words_add(notes, "%s input%s passed the time limit in one run of two.",
                  grouped(result->slow_once).digits, plural(result->slow_once));
    if (result->inconclusive_inputs)
        words_add(notes, "The build with sanitizers did not finish on %s input%s.",
                  grouped(result->inconclusive_inputs).digits, plural(result->inconclusive_inputs));
    if (result->inconclusive_inputs && addresses_stay_random())
        words_add(notes, "This system refuses to turn address randomisation off, as Docker does, "
                         "so a sanitizer can crash as it starts. That is no fault of the program; "
                         "run the container with --security-opt seccomp=unconfined.");
    if (guided && outcome->plan->seconds > 0 &&
        result->stage_inputs[STAGE_GUIDED] < FEWEST_GUIDED_INPUTS)
        words_add(notes,
                  "Time ran out before AFL++ got past its first inputs; give it more with --time.");
    else if (guided && result->first_pass_left)
        words_add(notes, "Time ran out with %s of AFL++'s inputs not run under the sanitizers.",
                  grouped(result->first_pass_left).digits);
    if (guided)
        words_add(notes, "--guided keeps to small inputs; run without it to try the limits.");
    else if (result->first_pass_left)
        words_add(notes,
                  "Time ran out with %s planned input%s not tried; "
                  "give it more with --time.",
                  grouped(result->first_pass_left).digits, plural(result->first_pass_left));
    if (!guided && outcome->plan->seconds > 0 && outcome->plan->problem->left_out)
        WORDS_ADD(notes, (const char *)outcome->plan->problem->left_out);
}

struct words notes_on(const struct check_outcome *outcome) {
    struct words notes = {0};
    words_add_all(&notes, (const char *const *)outcome->plan->program->notes.items);
    for (enum role role = 0; role < ROLE_COUNT; role++)
        if (role != ROLE_GENERATOR && outcome->setup->programs[role].forks &&
            outcome->setup->programs[role].forks->stopped)
            words_add(&notes,
                      "What the %s did when forked from a waiting copy did not repeat in a fresh "
                      "process, so the search went on with fresh ones.",
                      role_name(role));
    if (outcome->failure) {
        note_origin(&notes, outcome->failure);
        (outcome->failure->culprit == ROLE_SOLUTION ? add_failure_notes
                                                    : add_helper_notes)(&notes, outcome);
    } else if (outcome->verdict == VERDICT_AC) {
        add_pass_notes(&notes, outcome);
    }
    return notes;
}
