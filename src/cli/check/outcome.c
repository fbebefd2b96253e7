#include "cli/check/outcome.h"

#include "base/clock.h"

#include <inttypes.h>
#include <string.h>

enum { MESSAGE_LINES = 24, STDERR_LINES = 12, TRACE_LINES = 7 };

static char *describe_ending(const struct program *program, const struct failure *failure) {
    const struct run_report *report = &failure->run.report;
    if (failure->verdict == VERDICT_WA)
        return text_format("wrong answer");
    if (failure->verdict == VERDICT_MLE)
        return text_format("over %" PRIu64 " MB of memory", program->limits.memory_mb);
    if (failure->verdict == VERDICT_OLE)
        return text_format("over %" PRIu64 " MB of output", program->limits.output_mb);
    if (failure->verdict == VERDICT_TLE)
        return report->end == RUN_OVER_SLEEP
                   ? text_format("it sleeps or waits, and does not finish")
                   : text_format("over %g s of CPU time", program->limits.seconds);
    if (report->end == RUN_SIGNALLED && failure->run.build == BUILD_PLAIN)
        return text_format("killed by SIG%s (%s)",
                           sigabbrev_np(report->code) ? sigabbrev_np(report->code) : "RT",
                           strsignal(report->code));
    if (reporting_run(failure) &&
        (report->end != RUN_EXITED || report->code == 0 || failure->run.build == BUILD_SANITIZED))
        return text_format("a memory error or undefined behaviour");
    return text_format("exit status %d", report->code);
}

char *headline(const struct check_outcome *outcome) {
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
    char *compile_error = outcome->plan->program->compile_error;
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
