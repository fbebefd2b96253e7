#include "run/run.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/status.h"
#include "run/places.h"
#include "run/scratch.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

const char *verdict_name(enum verdict verdict) {
    static const char *const names[] = {"AC", "WA", "TLE", "MLE", "OLE", "RE", "CE", "none"};
    return names[verdict];
}

void run_free(struct run *run) {
    free(run->output.bytes);
    free(run->errors.bytes);
    free(run->remark);
    *run = NO_RUN;
}

const char *sanitizer_report(const struct run *run) {
    // The sanitized build needs more stack and memory than the real one, and may fail to start.
    if (sanitizer_stack_trace(run) ||
        TEXT_FIND_ANY(run->errors, "Sanitizer: out of memory",
                      "Sanitizer: allocator is out of memory", "Sanitizer failed to allocate",
                      "Sanitizer: CHECK failed"))
        return NULL;
    const char *report =
        TEXT_FIND_ANY(run->errors, ": runtime error: ", "ERROR: AddressSanitizer: ");
    const char *assertion = text_find(run->errors, ": Assertion ");
    return report && assertion && assertion < report ? assertion : report;
}

const char *sanitizer_stack_trace(const struct run *run) {
    return text_find(run->errors, "Sanitizer: stack-overflow");
}

struct run_limits limits_of(const struct program *program, enum build build) {
    const struct program_limits *limits = &program->limits;
    const bool sanitized = build == BUILD_SANITIZED;
    const double seconds = limits->seconds * (sanitized ? 5 : 1);
    // Past a gigabyte of stack, AddressSanitizer's memory map does not hold.
    const uint64_t stack_mb = sanitized ? MIN(4 * limits->stack_mb + 64, 1024) : limits->stack_mb;
    return (struct run_limits){
        .cpu_seconds = seconds,
        .sleep_seconds = program->role == ROLE_SOLUTION ? 2 * seconds + 1 : seconds,
        .memory_bytes = (sanitized ? 4 * limits->memory_mb + 512 : limits->memory_mb) << 20,
        .stack_bytes = stack_mb << 20,
        .output_bytes = limits->output_mb << 20,
        .fixed_addresses = sanitized};
}

static const struct runner *runner_for(struct instance *instance, enum build build) {
    static const char *const variables[] = {
        "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:allocator_may_return_null=1:"
        "color=never:print_legend=0:verify_asan_link_order=0",
        "UBSAN_OPTIONS=color=never", "PYTHONDONTWRITEBYTECODE=1", NULL};
    const struct program *program = instance->program;
    struct runner *runner = &instance->runners[build];
    if (instance->opened[build])
        return runner;
    struct words environment = {0};
    words_add_all(&environment, variables);
    words_add_all(&environment, (const char *const *)program->variables.items);
    WORDS_ADD(&environment, instance->variable);
    runner_open(runner, &(struct launch){.command = &program->commands[build],
                                         .variables = (const char *const *)environment.items,
                                         .input_name = program->limits.input_name,
                                         .output_name = program->limits.output_name});
    words_free(&environment);
    instance->opened[build] = true;
    return runner;
}

static void make_links(const struct program *program, const char *folder) {
    for (size_t i = 0; i < program->links.count; i++) {
        const char *target = program->links.items[i];
        char *link = text_format("%s/%s", folder, file_name(target));
        if (symlink(target, link) != 0 && errno != EEXIST)
            die(STATUS_NO_VERDICT, "cannot make %s: %s", link, strerror(errno));
        free(link);
    }
}

void instance_close(struct instance *instance) {
    for (size_t build = 0; build < BUILD_COUNT; build++)
        if (instance->opened[build])
            runner_close(&instance->runners[build]);
}

static enum verdict judge_ending(const struct run *run) {
    if (run->build == BUILD_SANITIZED)
        return sanitizer_report(run) ? VERDICT_RE : VERDICT_NONE;
    switch (run->report.end) {
    case RUN_OVER_CPU:
    case RUN_OVER_SLEEP:
        return VERDICT_TLE;
    case RUN_OVER_MEMORY:
        return VERDICT_MLE;
    case RUN_OVER_OUTPUT:
        return VERDICT_OLE;
    default:
        return text_find(run->errors, "java.lang.OutOfMemoryError") ? VERDICT_MLE : VERDICT_RE;
    }
}

// Whether a shell, the loader, or the launcher of Python or Java could not find what it was to run.
static bool launcher_failed(const struct program *program, const struct run *run) {
    const int status = run->report.end == RUN_EXITED ? run->report.code : 0;
    if (program->is_source || status == 0)
        return false;
    if (status == 126 || status == 127)
        return run->errors.size > 0 && !run->report.read_input;
    return TEXT_FIND_ANY(run->errors, ": can't open file '",
                         "Error: Could not find or load main class",
                         "Error: Unable to access jarfile");
}

static void refuse_if_not_its_fault(const struct program *program, const struct run *run) {
    if (run->report.end == RUN_NOT_STARTED)
        die(program->is_source ? STATUS_NO_VERDICT : STATUS_BAD_INPUT, "cannot run %s: %s",
            program->commands[run->build].items[0], strerror(run->report.code));
    if (launcher_failed(program, run))
        die_quoting(
            STATUS_BAD_INPUT, run->errors.bytes,
            "the command could not run; it starts in a scratch folder, so give it full paths:");
    // Oracles and checkers answer by their exit status.
    if (run->verdict != VERDICT_RE || run->build != BUILD_PLAIN ||
        (program->role != ROLE_SOLUTION && run->report.end == RUN_EXITED))
        return;
    if (program->cramped_by)
        die_quoting(STATUS_NO_VERDICT, run->errors.bytes,
                    "%s crashed, but %s gives it less than its limits; lift that, or lower them",
                    program->name, program->cramped_by);
    if (text_find(run->output, "Error occurred during initialization of VM"))
        die_quoting(STATUS_NO_VERDICT, run->output.bytes, "Java cannot start:");
}

static void take_output_from_file(const struct channel *channel, const struct feed *feed,
                                  uint64_t most_bytes, struct run *run) {
    struct words all = channel_files(channel), written = {0};
    for (size_t i = 0; i < all.count; i++)
        if (!feed->files[0].name || strcmp(all.items[i], feed->files[0].name) != 0)
            WORDS_ADD(&written, all.items[i]);
    if (written.count == 1) {
        free(run->output.bytes);
        run->output = channel_file(channel, written.items[0], most_bytes + 1);
        run->verdict = run->output.size > most_bytes ? VERDICT_OLE : run->verdict;
    } else if (written.count > 1) {
        run->verdict = VERDICT_WA;
        run->remark = text_format("prints nothing and writes %zu files, such as %s and %s; it must "
                                  "print, or write one",
                                  written.count, written.items[0], written.items[1]);
    }
    words_free(&all);
    words_free(&written);
}

struct run run_program(struct instance *instance, enum build build, struct run_limits limits,
                       const struct feed *feed) {
    const struct runner *runner = runner_for(instance, build);
    channel_feed(&runner->channel, feed->input);
    make_links(instance->program, runner->channel.folder);
    for (size_t i = 0; i < COUNT_OF(feed->files) && feed->files[i].name; i++)
        free(scratch_file(runner->channel.folder, feed->files[i].name, feed->files[i].text));
    place_take();
    runner_start(runner, &limits, feed->arguments);
    struct run run = {VERDICT_NONE, instance->program, build, .report = runner_wait(runner)};
    place_give_back();
    if (run.report.end == RUN_CANCELLED)
        return run;
    run.output = channel_output(&runner->channel, limits.output_bytes + 1);
    run.errors = runner_errors(runner);
    run.verdict = exited_with(&run, 0) ? VERDICT_AC : judge_ending(&run);
    refuse_if_not_its_fault(instance->program, &run);
    if (feed->may_write_file && run.verdict == VERDICT_AC && run.output.size == 0)
        take_output_from_file(&runner->channel, feed, limits.output_bytes, &run);
    return run;
}

struct text file_left_by(const struct instance *instance, const char *name) {
    enum { MOST_BYTES = 1 << 16 };
    return channel_file(&instance->runners[BUILD_PLAIN].channel, name, MOST_BYTES);
}
