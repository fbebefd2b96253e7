#include "base/clock.h"
#include "base/scanner.h"
#include "cli/check/outcome.h"
#include "engine/finding.h"

#include <inttypes.h>
#include <string.h>

static void note_shrinking(struct words *notes, const struct failure *failure) {
    if (is_flaky(failure))
        words_add(notes,
                  "It is flaky: it failed %u of %u runs on this input, so that was not shrunk.",
                  failure->failures, failure->runs);
    else if (failure->cut_short)
        WORDS_ADD(notes, CUT_SHORT_NOTE);
    else if (failure->test.cases > 1 && failure->verdict == VERDICT_WA)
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
        (program->opens_files || (failure->test.cases == 1 && failure->test.size <= TINY_SIZE));
    if (program->limits.output_name && silent)
        words_add(notes, "It wrote nothing to %s.", program->limits.output_name);
    else if (reads_elsewhere || writes_elsewhere)
        words_add(notes, "It printed nothing. If it opens fixed files (freopen), name them with "
                         "--input-name and --output-name.");
}

static void add_failure_notes(struct words *notes, const struct check_outcome *outcome) {
    enum { MUCH_ON_STDERR = 100000 };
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
}

static void add_pass_notes(struct words *notes, const struct check_outcome *outcome) {
    const struct search_result *result = outcome->result;
    if (result->needs_large_stack)
        words_add(notes, "It needs more than an %d MB stack, which is all that many judges give.",
                  USUAL_STACK_MB);
    if (result->spacing_differs)
        words_add(notes, "Its white space differs from the judge's, which a strict judge refuses.");
    if (result->slow_once)
        words_add(notes, "%s input%s passed the time limit in one run of two.",
                  grouped(result->slow_once).digits, plural(result->slow_once));
    if (result->inconclusive_inputs)
        words_add(notes, "The build with sanitizers did not finish on %s input%s.",
                  grouped(result->inconclusive_inputs).digits, plural(result->inconclusive_inputs));
    if (outcome->guided)
        words_add(notes, "--guided keeps to small boards; run without it to try the limits.");
    else if (result->first_pass_left)
        words_add(notes,
                  "Time ran out with %s planned input%s not tried; "
                  "give it more with --time.",
                  grouped(result->first_pass_left).digits, plural(result->first_pass_left));
    if (!outcome->guided && outcome->plan->problem->left_out)
        WORDS_ADD(notes, outcome->plan->problem->left_out);
}

struct words notes_on(const struct check_outcome *outcome) {
    struct words notes = {0};
    words_add_all(&notes, (const char *const *)outcome->plan->program->notes.items);
    if (outcome->failure)
        add_failure_notes(&notes, outcome);
    else if (outcome->verdict == VERDICT_AC)
        add_pass_notes(&notes, outcome);
    return notes;
}
