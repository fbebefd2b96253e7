#include "run/instance.h"

#include "base/clock.h"
#include "base/files.h"
#include "base/memory.h"
#include "base/status.h"
#include "run/places.h"
#include "run/scratch.h"

#include <errno.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

// The variables are the caller's to free.
static struct launch launch_of(const struct instance *instance, enum build build, bool ready,
                               struct words *variables) {
    const struct program *program = instance->program;
    words_add(
        variables,
        "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:allocator_may_return_null=1:"
        "color=never:print_legend=0:verify_asan_link_order=0:symbolize=%d",
        !ready);
    WORDS_ADD(variables, "UBSAN_OPTIONS=color=never", "PYTHONDONTWRITEBYTECODE=1",
              instance->variable);
    words_add_all(variables, (const char *const *)program->variables.items);
    return (struct launch){.command = &(ready ? program->ready_commands : program->commands)[build],
                           .variables = (const char *const *)variables->items,
                           .input_name = program->limits.input_name,
                           .output_name = program->limits.output_name};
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
    for (size_t build = 0; build < BUILD_COUNT; build++) {
        if (instance->starters[build].is_open)
            runner_close(&instance->starters[build].fresh);
        ready_close(&instance->starters[build].ready);
    }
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

static void lay_out(const struct program *program, const struct channel *channel,
                    const struct feed *feed) {
    channel_feed(channel, feed->input);
    make_links(program, channel->folder);
    for (size_t i = 0; i < COUNT_OF(feed->files) && feed->files[i].name; i++)
        free(scratch_file(channel->folder, feed->files[i].name, feed->files[i].text));
    if (feed->counter)
        *feed->counter = 0;
}

static void take_output(const struct channel *channel, const struct feed *feed, uint64_t most_bytes,
                        struct run *run) {
    run->output = channel_output(channel, most_bytes + 1);
    run->verdict = exited_with(run, 0) ? VERDICT_AC : judge_ending(run);
    if (feed->may_write_file && run->verdict == VERDICT_AC && run->output.size == 0)
        take_output_from_file(channel, feed, most_bytes, run);
}

static struct run run_fresh(struct instance *instance, enum build build, struct run_limits limits,
                            const struct feed *feed) {
    struct starter *starter = &instance->starters[build];
    if (!starter->is_open) {
        struct words variables = {0};
        const struct launch launch = launch_of(instance, build, false, &variables);
        runner_open(&starter->fresh, &launch);
        starter->is_open = true;
        words_free(&variables);
    }
    starter->last_used = &starter->fresh.channel;
    lay_out(instance->program, starter->last_used, feed);
    place_take();
    runner_start(&starter->fresh, &limits, feed->arguments);
    struct run run = {VERDICT_NONE, instance->program, build,
                      .report = runner_wait(&starter->fresh)};
    place_give_back();
    if (run.report.end == RUN_CANCELLED)
        return run;
    run.errors = runner_errors(&starter->fresh);
    take_output(starter->last_used, feed, limits.output_bytes, &run);
    refuse_if_not_its_fault(&run);
    return run;
}

static bool get_ready(struct instance *instance, enum build build, struct run_limits limits,
                      const struct feed *feed) {
    struct ready *ready = &instance->starters[build].ready;
    if (ready_suits(ready, limits, feed->arguments))
        return true;
    struct words variables = {0};
    const bool opened =
        ready_open(ready, launch_of(instance, build, true, &variables), limits, feed->arguments);
    words_free(&variables);
    return opened;
}

// It is cancelled if it came near a limit, which only a fresh process can be held to.
static struct run run_forked(struct instance *instance, enum build build, struct run_limits limits,
                             const struct feed *feed) {
    struct starter *starter = &instance->starters[build];
    struct run run = {
        VERDICT_NONE, instance->program, build, {.end = RUN_CANCELLED}, .forked = true};
    if (!get_ready(instance, build, limits, feed)) {
        starter->rest_until = UINT64_MAX;
        return run;
    }
    starter->last_used = &starter->ready.runner.channel;
    lay_out(instance->program, starter->last_used, feed);
    place_take();
    run.report = ready_run(&starter->ready, feed->arguments);
    place_give_back();
    if (run.report.end != RUN_CANCELLED) {
        run.errors = text_copy("", 0);
        take_output(starter->last_used, feed, limits.output_bytes, &run);
    }
    if (run.report.cpu_seconds > limits.cpu_seconds / 2 ||
        run.output.size > limits.output_bytes / 2 ||
        run.report.peak_bytes > limits.memory_bytes / 2)
        run.report.end = RUN_CANCELLED;
    // The work of such a run is done twice, so after each there is a longer rest from forking.
    if (run.report.end == RUN_CANCELLED)
        starter->rest_until = starter->runs + ((uint64_t)1 << starter->slow_forks++ % 32);
    else if (starter->runs > starter->rest_until + 8)
        starter->slow_forks = 0;
    return run;
}

static bool should_fork(struct instance *instance, enum build build, const struct feed *feed) {
    enum { LARGEST_INPUT = 1 << 16 };
    const struct program *program = instance->program;
    struct starter *starter = &instance->starters[build];
    return feed->may_fork && feed->input.size <= LARGEST_INPUT &&
           program->ready_commands[build].count > 0 && !program->forks->stopped &&
           starter->runs++ >= starter->rest_until;
}

static bool ended_well(const struct run *run, const struct feed *feed) {
    return exited_with(run, 0) || exited_with(run, feed->good_status);
}

static bool did_the_same(const struct run *forked, const struct run *fresh,
                         const struct feed *feed) {
    if (!ended_well(forked, feed))
        return !ended_well(fresh, feed);
    // A fresh run that fails counts anyway, and may only have been slow.
    return !ended_well(fresh, feed) ||
           (forked->report.code == fresh->report.code &&
            forked->output.size == fresh->output.size &&
            memcmp(forked->output.bytes, fresh->output.bytes, fresh->output.size) == 0);
}

struct run run_program(struct instance *instance, enum build build, struct run_limits limits,
                       const struct feed *feed) {
    enum { RENEWAL = 1024 };
    struct starter *starter = &instance->starters[build];
    const uint64_t number =
        should_fork(instance, build, feed) ? instance->program->forks->runs[build]++ : 0;
    if (number == 0)
        return run_fresh(instance, build, limits, feed);
    // Forks share their addresses and Python's hash seed, which chance would vary.
    if (starter->runs % RENEWAL == 0)
        ready_close(&starter->ready);
    struct run forked = run_forked(instance, build, limits, feed);
    const bool on_trial = number == 1 || number % RENEWAL == RENEWAL / 16;
    if (ended_well(&forked, feed) && !on_trial)
        return forked;
    // A sanitizer takes far longer to word its report than to find the fault.
    if (feed->may_fail_forked && forked.report.end != RUN_CANCELLED && !on_trial) {
        forked.verdict = VERDICT_RE;
        return forked;
    }
    const struct run fresh = run_fresh(instance, build, limits, feed);
    if (forked.report.end != RUN_CANCELLED && !interrupted() &&
        !did_the_same(&forked, &fresh, feed))
        instance->program->forks->stopped = true;
    run_free(&forked);
    return fresh;
}

struct text file_left_by(const struct instance *instance, const char *name) {
    enum { MOST_BYTES = 1 << 16 };
    return channel_file(instance->starters[BUILD_PLAIN].last_used, name, MOST_BYTES);
}
