#include "cli/check_report.h"

#include "base/clock.h"
#include "base/escape.h"
#include "base/memory.h"
#include "base/style.h"
#include "cli/commands.h"
#include "engine/finding.h"
#include "run/by_hand.h"

#include <inttypes.h>
#include <string.h>

enum { OUTPUT_LINES = 12, MESSAGE_LINES = 24 };

static char *describe_ending(const struct program *program, const struct failure *failure) {
    const struct run_report *report = &failure->run.report;
    if (failure->verdict == VERDICT_WA)
        return text_format("wrong answer");
    if (failure->verdict == VERDICT_MLE)
        return text_format("over %" PRIu64 " MB of memory", program->limits.memory_mb);
    if (failure->verdict == VERDICT_OLE)
        return text_format("over %d MB of output", OUTPUT_LIMIT_MB);
    if (failure->verdict == VERDICT_TLE)
        return report->end == RUN_OVER_WALL
                   ? text_format("it sleeps or waits, and does not finish")
                   : text_format("over %g s of CPU time", program->limits.seconds);
    if (report->end == RUN_SIGNALLED && failure->run.build == BUILD_PLAIN)
        return text_format("killed by SIG%s (%s)",
                           sigabbrev_np(report->code) ? sigabbrev_np(report->code) : "RT",
                           strsignal(report->code));
    if (failure->run.build == BUILD_SANITIZED || failure->run.verdict == VERDICT_WA)
        return text_format("a memory error or undefined behaviour");
    return text_format("exit status %d", report->code);
}

static char *headline(const struct check_outcome *outcome) {
    if (outcome->failure)
        return describe_ending(outcome->plan->program, outcome->failure);
    if (outcome->verdict == VERDICT_CE)
        return text_format("it does not compile");
    if (outcome->verdict == VERDICT_AC)
        return text_format("no failing input was found%s. That is evidence, not proof",
                           interrupted() ? " before the interrupt" : "");
    return text_format(interrupted() ? "interrupted before every stage was tried"
                                     : "no input was tried");
}

static bool has_report(const struct failure *failure) {
    return failure->sanitized.verdict == VERDICT_RE ||
           (failure->run.build == BUILD_SANITIZED && failure->verdict == VERDICT_RE);
}

// The compiler's message, the sanitizer's report, or the end of standard error.
static struct text evidence(const struct check_outcome *outcome) {
    const struct failure *failure = outcome->failure;
    char *compile_error = outcome->plan->program->compile_error;
    if (compile_error)
        return (struct text){compile_error, strlen(compile_error)};
    if (!failure)
        return (struct text){0};
    const struct run *run =
        failure->sanitized.verdict == VERDICT_RE ? &failure->sanitized : &failure->run;
    struct text text = run->errors;
    size_t start = text.size;
    if (has_report(failure)) {
        start = (size_t)(sanitizer_report(run) - text.bytes);
        const char *dump = strstr(text.bytes + start, "Shadow bytes around");
        text.size = dump ? (size_t)(dump - text.bytes) : text.size;
    } else {
        for (size_t lines = 0;
             start > 0 && (lines += text.bytes[start - 1] == '\n') <= OUTPUT_LINES;)
            start--;
    }
    return (struct text){text.bytes + start, text.size - start};
}

static void add_failure_notes(struct words *notes, const struct check_outcome *outcome) {
    const struct failure *failure = outcome->failure;
    const struct program_limits *limits = &outcome->plan->program->limits;
    if (failure->failures < failure->runs)
        words_add(notes,
                  "It is flaky: it failed %u of %u runs on this input, so that was not shrunk.",
                  failure->failures, failure->runs);
    else if (!failure->fully_shrunk)
        words_add(notes, "Shrinking was cut short, so a smaller input may fail too.");
    else if (failure->test.cases > 1 && failure->verdict == VERDICT_WA)
        words_add(notes, "No case fails alone: look for state that one case leaves to the next.");
    if (failure->stack_overflow)
        words_add(notes,
                  "It overflows its %" PRIu64 " MB stack: with a larger one it does not crash.",
                  limits->stack_mb);
    if (failure->run.build == BUILD_SANITIZED)
        words_add(notes,
                  "Only the build with sanitizers fails here; the -O2 build was right, by luck.");
    if (failure->run.output.size > 0 || evidence(outcome).size > 0 || failure->stack_overflow ||
        failure->verdict == VERDICT_MLE)
        return;
    if (limits->output_name)
        words_add(notes, "It wrote nothing to %s.", limits->output_name);
    else if (failure->test.cases == 1 && failure->test.size <= 4)
        words_add(notes, "It printed nothing. If it opens fixed files (freopen), name them with "
                         "--input-name and --output-name.");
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
}

static struct words gather_notes(const struct check_outcome *outcome) {
    struct words notes = {0};
    words_add_all(&notes, (const char *const *)outcome->plan->program->notes.items);
    if (outcome->failure)
        add_failure_notes(&notes, outcome);
    else if (outcome->verdict == VERDICT_AC)
        add_pass_notes(&notes, outcome);
    return notes;
}

static void put_path(FILE *out, const char *before, const char *stem, const char *ending) {
    char *path = text_format("%s%s%s", *stem == '-' ? "./" : "", stem, ending);
    fputs(before, out);
    escape_shell_word(out, path);
    free(path);
}

// Runs the program by hand on the saved input, and shows how its output differs.
static char *replay_command(const struct check_outcome *outcome) {
    const struct program *program = outcome->plan->program;
    const struct program_limits *limits = &program->limits;
    const struct failure *failure = outcome->failure;
    struct text line;
    FILE *out = text_open(&line);
    if (failure->stack_overflow)
        fprintf(out, "(ulimit -Ss %" PRIu64 " && ", limits->stack_mb << 10);
    if (limits->input_name) {
        put_path(out, "cp -i ", outcome->stem, ".in");
        put_path(out, " ", limits->input_name, "");
        fputs(" && ", out);
    }
    char *binary = text_format("%s%s.bin", *outcome->stem == '-' ? "./" : "", outcome->stem);
    program_print_command(out, program, has_report(failure) ? BUILD_SANITIZED : failure->run.build,
                          binary);
    free(binary);
    if (limits->input_name)
        fputs(" < /dev/null", out);
    else
        put_path(out, " < ", outcome->stem, ".in");
    if (failure->verdict == VERDICT_WA) {
        if (limits->output_name)
            put_path(out, " && diff -b ", limits->output_name, "");
        else
            fputs(" | diff -b -", out);
        put_path(out, " ", outcome->stem, ".ans");
    }
    fputs(failure->stack_overflow ? ")" : "", out);
    text_close(out);
    return line.bytes;
}

static void print_effort(const struct check_outcome *outcome) {
    static const char *const stages[STAGE_COUNT] = {"stored regressions", "tiny", "generated",
                                                    "at the limits",      NULL,   "from AFL++"};
    const struct search_result *result = outcome->result;
    const struct program *program = outcome->plan->program;
    printf("Tried:    %s input%s in %.1f s, seed %" PRIu64 "\n", grouped(result->inputs).digits,
           plural(result->inputs), result->seconds, outcome->plan->seed);
    if (outcome->failure || result->inputs == 0)
        return;
    fputs("Boards:   ", stdout);
    for (size_t stage = 0; stage < STAGE_COUNT; stage++)
        if (result->stage_cases[stage] || stage == STAGE_LIMITS)
            printf("%s %s, ", grouped(result->stage_cases[stage]).digits, stages[stage]);
    printf("%s skipped\n", grouped(result->skipped).digits);
    if (program->commands[BUILD_SANITIZED].count)
        printf("Checked:  %s input%s under AddressSanitizer and UBSan too\n",
               grouped(result->sanitized_inputs).digits, plural(result->sanitized_inputs));
    printf("Slowest:  %.3f s of %g s\nMemory:   %.1f MB of %" PRIu64 " MB\n",
           result->slowest_seconds, program->limits.seconds, (double)result->peak_bytes / (1 << 20),
           program->limits.memory_mb);
}

void print_check_report(const struct check_outcome *outcome) {
    const struct failure *failure = outcome->failure;
    const bool colour = stdout_has_colour();
    char *summary = headline(outcome);
    put_styled(stdout, colour, outcome->verdict == VERDICT_AC ? "1;32" : "1;31",
               outcome->verdict == VERDICT_NONE ? "No verdict" : verdict_name(outcome->verdict));
    printf(": %s.\n", summary);
    free(summary);
    if (failure) {
        outcome->plan->problem->show(outcome->plan->problem, stdout, &failure->test, colour);
        show_output(stdout, "Expected:", failure->test.expected, OUTPUT_LINES);
        show_output(stdout, "Got:", failure->run.output, OUTPUT_LINES);
    }
    const struct text message = evidence(outcome);
    if (message.size > 0)
        show_output(stdout,
                    !failure              ? "Compiler:"
                    : has_report(failure) ? "Report:"
                                          : "Stderr:",
                    message, MESSAGE_LINES);
    struct words notes = gather_notes(outcome);
    for (size_t i = 0; i < notes.count; i++)
        show_output(stdout, failure ? "Note:" : "Warning:",
                    (struct text){notes.items[i], strlen(notes.items[i])}, 1);
    words_free(&notes);
    if (failure && outcome->stem) {
        char *replay = replay_command(outcome);
        show_saved(stdout, outcome->stem);
        printf("Replay:   %s\n", replay);
        free(replay);
    }
    if (outcome->verdict != VERDICT_CE)
        print_effort(outcome);
}

static void set_text(json_t *object, const char *key, struct text text) {
    enum { MOST_BYTES = 4096 };
    json_object_set_new(object, key, json_of_bytes(text.bytes, MIN(text.size, (size_t)MOST_BYTES)));
}

static void set_owned(json_t *object, const char *key, char *string) {
    json_object_set_new(object, key, json_of_bytes(string, strlen(string)));
    free(string);
}

void print_check_json(const struct check_outcome *outcome) {
    const struct search_result *result = outcome->result;
    const struct failure *failure = outcome->failure;
    json_t *list = json_array();
    struct words notes = gather_notes(outcome);
    for (size_t i = 0; i < notes.count; i++)
        json_array_append_new(list, json_of_bytes(notes.items[i], strlen(notes.items[i])));
    words_free(&notes);
    json_t *json =
        json_pack("{ss ss sI sI sI sI sI sf sf sf so}", "game", outcome->plan->problem->name,
                  "verdict", verdict_name(outcome->verdict), "seed",
                  (json_int_t)outcome->plan->seed, "inputs", (json_int_t)result->inputs, "boards",
                  (json_int_t)result->cases, "skipped", (json_int_t)result->skipped,
                  "boards_at_limits", (json_int_t)result->stage_cases[STAGE_LIMITS], "seconds",
                  result->seconds, "slowest_seconds", result->slowest_seconds, "peak_mb",
                  (double)result->peak_bytes / (1 << 20), "notes", list);
    set_owned(json, "summary", headline(outcome));
    if (evidence(outcome).size > 0)
        set_text(json, "message", evidence(outcome));
    if (failure) {
        json_object_set_new(json, "cases", json_integer((json_int_t)failure->test.cases));
        json_object_set_new(json, "cells", json_integer((json_int_t)failure->test.size));
        json_object_set_new(json, "flaky", json_boolean(failure->failures < failure->runs));
        set_text(json, "expected", failure->test.expected);
        set_text(json, "got", failure->run.output);
    }
    if (failure && outcome->stem) {
        set_owned(json, "input_file", text_format("%s.in", outcome->stem));
        set_owned(json, "replay", replay_command(outcome));
    }
    print_json(json);
}
