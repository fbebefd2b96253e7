#include "cli/check/outcome.h"

#include "base/clock.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MESSAGE_LINES = 24, STDERR_LINES = 12, TRACE_LINES = 7 };

const struct program *culprit_of(const struct check_outcome *outcome) {
    return outcome->failure ? outcome->failure->run.program : outcome->unbuilt;
}

bool generator_is_idle(const struct check_outcome *outcome) {
    enum { TELLING_TURNS = 5 };
    const struct search_result *result = outcome->result;
    const uint64_t made = result->inputs - result->stage_inputs[STAGE_KNOWN];
    return outcome->setup->kind == KIND_GENERATOR && made <= 1 &&
           result->repeats + result->blanks >= (made == 0 ? 1 : TELLING_TURNS);
}

static char *describe_ending(const struct failure *failure) {
    const struct program_limits *limits = &failure->run.program->limits;
    const struct run_report *report = &failure->run.report;
    if (failure->verdict == VERDICT_WA)
        return text_format("wrong answer");
    if (failure->verdict == VERDICT_MLE)
        return text_format("over %" PRIu64 " MB of memory", limits->memory_mb);
    if (failure->verdict == VERDICT_OLE)
        return text_format("over %" PRIu64 " MB of output", limits->output_mb);
    if (failure->verdict == VERDICT_TLE)
        return report->end == RUN_OVER_SLEEP
                   ? text_format("it sleeps or waits, and does not finish")
                   : text_format("over %g s of CPU time", limits->seconds);
    if (report->end == RUN_SIGNALLED && failure->run.build == BUILD_PLAIN)
        return text_format("killed by SIG%s (%s)",
                           sigabbrev_np(report->code) ? sigabbrev_np(report->code) : "RT",
                           strsignal(report->code));
    if (reporting_run(failure) &&
        (report->end != RUN_EXITED || report->code == 0 || failure->run.build == BUILD_SANITIZED))
        return text_format("a memory error or undefined behaviour");
    return text_format("exit status %d", report->code);
}

char *describe_failure(const struct failure *failure) {
    const struct program *culprit = failure->run.program;
    char *ending = describe_ending(failure), *whole;
    if (failure->unconfirmed)
        whole = text_format("the solution fails (%s: %s), but the oracle refuses some inputs and "
                            "has not accepted this one",
                            verdict_name(failure->verdict), ending);
    else if (culprit->role == ROLE_SOLUTION)
        return ending;
    else if (failure->verdict == VERDICT_WA)
        whole = text_format("the %s %s %s", role_name(culprit->role), culprit->name,
                            failure->run.remark);
    else
        whole = text_format("the %s %s %s: %s", role_name(culprit->role), culprit->name,
                            failure->verdict == VERDICT_TLE ? "never finishes in time" : "fails",
                            ending);
    free(ending);
    return whole;
}

char *describe_skips(const struct search_result *result) {
    static const char *const reasons[SKIP_COUNT] = {
        [SKIP_NO_ORACLE] = "for want of --oracle",
        [SKIP_BEYOND_REACH] = "beyond the oracle's reach",
        [SKIP_ORACLE_FAILED] = "on which the oracle broke down",
        [SKIP_REFUSED] = "that the oracle refused with status 77"};
    struct text list;
    FILE *out = text_open(&list);
    for (size_t skip = SKIP_NONE + 1, shown = 0; skip < SKIP_COUNT; skip++)
        if (result->skips[skip])
            fprintf(out, "%s%s %s", shown++ ? ", " : "", grouped(result->skips[skip]).digits,
                    reasons[skip]);
    text_close(out);
    return list.bytes;
}

char *describe_reach(const struct search_result *result) {
    const struct extent checked = result->most_checked, run = result->most_run;
    const bool beyond = run.longest > checked.longest || run.magnitude > checked.magnitude ||
                        result->skips[SKIP_BEYOND_REACH] + result->skips[SKIP_ORACLE_FAILED] > 0;
    if (run.magnitude == 0)
        return text_format("answers were checked up to size %s%s", grouped(checked.longest).digits,
                           beyond ? "; beyond the oracle's reach, only crashes and limits were"
                                  : "");
    char *rest = text_format("; beyond the oracle's reach, up to size %s and numbers of %s, only "
                             "crashes and limits were",
                             grouped(run.longest).digits, grouped(run.magnitude).digits);
    char *whole = text_format(
        "answers were checked up to size %s, and on some inputs for numbers up to %s%s",
        grouped(checked.longest).digits, grouped(checked.magnitude).digits, beyond ? rest : "");
    free(rest);
    return whole;
}

static char *describe_idle_generator(const struct check_outcome *outcome) {
    const struct search_result *result = outcome->result;
    const char *name = outcome->arguments->problem;
    if (result->repeats == 0)
        return text_format(GIVES_NOTHING, name);
    const char *given = outcome->arguments->given[OPTION_GEN_ARGS];
    return text_format("the generator %s printed the same input %s times: %s", name,
                       grouped(result->repeats + 1).digits,
                       given && !strstr(given, "{seed}")
                           ? "--gen-args has no {seed}"
                           : "it has no random numbers that referee can reach, and takes no seed "
                             "from its argument");
}

static char *describe_search(const struct check_outcome *outcome) {
    const struct search_result *result = outcome->result;
    const char *until = interrupted() ? " before the interrupt" : "";
    const uint64_t skipped = result->inputs - result->checked;
    if (generator_is_idle(outcome))
        return describe_idle_generator(outcome);
    if (outcome->verdict != VERDICT_AC && (result->checked > 0 || result->inputs == 0))
        return text_format(interrupted() ? "interrupted before every stage was tried"
                                         : "no input was tried");
    if (2 * skipped <= result->inputs)
        return text_format("no failing input was found%s. That is evidence, not proof", until);
    char *reasons = describe_skips(result);
    char *whole =
        result->checked == 0
            ? text_format("no answer was checked, since every input was skipped (%s). No crash or "
                          "broken limit was found%s",
                          reasons, until)
            : text_format(
                  "%s of %s inputs were skipped (%s). Among the rest no failing input was found%s",
                  grouped(skipped).digits, grouped(result->inputs).digits, reasons, until);
    free(reasons);
    return whole;
}

char *headline(const struct check_outcome *outcome) {
    const struct program *unbuilt = outcome->unbuilt;
    if (outcome->failure)
        return describe_failure(outcome->failure);
    if (!unbuilt)
        return describe_search(outcome);
    return unbuilt->role == ROLE_SOLUTION
               ? text_format("it does not compile")
               : text_format("the %s %s does not compile", role_name(unbuilt->role), unbuilt->name);
}

static struct text report_at(struct text errors, const char *place) {
    struct text report = text_from_line(errors, place);
    const char *dump = text_find(report, "Shadow bytes around");
    report.size = dump ? (size_t)(dump - report.bytes) : report.size;
    return report;
}

static struct text last_words(struct text errors) {
    // Java says what went wrong before it says where.
    const char *start = text_find(errors, "Exception in thread \"");
    if (start)
        return text_from_line(errors, start);
    struct text end = {errors.bytes + errors.size, 0};
    for (size_t lines = 0; lines < STDERR_LINES && end.size < errors.size; lines++)
        end = text_from_line(errors, end.bytes - 1);
    return end;
}

struct evidence evidence_of(const struct check_outcome *outcome) {
    const struct failure *failure = outcome->failure;
    char *compile_error = outcome->unbuilt ? outcome->unbuilt->compile_error : NULL;
    if (compile_error)
        return (struct evidence){
            "Compiler:", {compile_error, strlen(compile_error)}, MESSAGE_LINES};
    if (!failure)
        return (struct evidence){0};
    const struct run *run = reporting_run(failure);
    if (run)
        return (struct evidence){"Report:", report_at(run->errors, sanitizer_report(run)),
                                 MESSAGE_LINES};
    const char *trace = sanitizer_stack_trace(&failure->sanitized);
    if (trace)
        return (struct evidence){"Report:", report_at(failure->sanitized.errors, trace),
                                 TRACE_LINES};
    return (struct evidence){"Stderr:", last_words(failure->run.errors), STDERR_LINES};
}
