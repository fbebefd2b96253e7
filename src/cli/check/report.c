#include "cli/check/report.h"

#include "base/excerpt.h"
#include "base/style.h"
#include "engine/finding.h"
#include "engine/tokens.h"
#include "grid/board_test.h"

#include <errno.h>
#include <inttypes.h>

enum { OUTPUT_LINES = 12 };

static void print_effort(const struct check_outcome *outcome) {
    static const char *const stages[STAGE_COUNT] = {[STAGE_TINY] = "tiny",
                                                    [STAGE_REGRESSIONS] = "stored regressions",
                                                    [STAGE_GENERATED] = "generated",
                                                    [STAGE_LIMITS] = "at the limits",
                                                    [STAGE_GUIDED] = "from AFL++"};
    const struct search_result *result = outcome->result;
    const struct program *program = outcome->plan->program;
    printf("Tried:    %s input%s in %.1f s, seed %" PRIu64 "\n", grouped(result->inputs).digits,
           plural(result->inputs), outcome->seconds, outcome->plan->seed);
    if (outcome->failure)
        printf("Time:     %.1f s to build, %.1f s to find it, %.1f s and %s run%s to shrink it\n",
               outcome->build_seconds, result->seconds, outcome->failure->shrink_seconds,
               grouped(outcome->failure->shrink_runs).digits,
               plural(outcome->failure->shrink_runs));
    if (outcome->failure || result->inputs == 0)
        return;
    fputs("Boards:   ", stdout);
    for (size_t stage = 0; stage < STAGE_COUNT; stage++)
        if (result->stage_cases[stage] || stage == STAGE_LIMITS)
            printf("%s %s, ", grouped(result->stage_cases[stage]).digits, stages[stage]);
    printf("%s skipped\n", grouped(result->skipped).digits);
    if (has_build(program, BUILD_SANITIZED))
        printf("Checked:  %s input%s under AddressSanitizer and UBSan too\n",
               grouped(result->sanitized_inputs).digits, plural(result->sanitized_inputs));
    printf("Slowest:  %.3f s of %g s\nMemory:   %.1f MB of %" PRIu64 " MB\n",
           result->slowest_seconds, program->limits.seconds, (double)result->peak_bytes / (1 << 20),
           program->limits.memory_mb);
}

static void print_outputs(const struct failure *failure) {
    const struct text expected = failure->test.expected, got = failure->run.output;
    const struct difference difference = first_difference(expected, got);
    const bool wrong = difference.found && failure->verdict == VERDICT_WA;
    show_output_at(stdout, "Expected:", expected,
                   wrong ? difference.expected.bytes : expected.bytes, OUTPUT_LINES);
    show_output_at(stdout, "Got:", got, wrong ? difference.got.bytes : got.bytes, OUTPUT_LINES);
}

void print_check_report(const struct check_outcome *outcome) {
    const struct failure *failure = outcome->failure;
    const bool colour = stdout_has_colour();
    char *summary = headline(outcome);
    put_styled(stdout, colour, outcome->verdict == VERDICT_AC ? "1;32" : "1;31",
               outcome->verdict == VERDICT_NONE ? "No verdict" : verdict_name(outcome->verdict));
    printf(": %s.\n", summary);
    free(summary);
    bool shown = true;
    if (failure) {
        shown =
            outcome->plan->problem->show(outcome->plan->problem, stdout, &failure->test, colour);
        print_outputs(failure);
    }
    const struct evidence evidence = evidence_of(outcome);
    if (evidence.text.size > 0)
        show_output(stdout, evidence.heading, evidence.text, evidence.most_lines);
    struct words notes = notes_on(outcome);
    for (size_t i = 0; i < notes.count; i++)
        show_line(stdout, failure ? "Note:" : "Warning:", notes.items[i]);
    words_free(&notes);
    if (failure && outcome->stem) {
        char *replay = replay_command(outcome);
        show_saved(stdout, outcome->stem);
        printf("Replay:   %s\n", replay);
        free(replay);
        if (!shown && outcome->game)
            show_picture_command(stdout, program_invocation_name, outcome->game,
                                 boards_of(&failure->test), failure->test.wrong_line,
                                 outcome->stem);
    }
    if (outcome->verdict != VERDICT_CE)
        print_effort(outcome);
}
