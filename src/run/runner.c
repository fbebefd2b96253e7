#include "run/runner.h"

#include "base/clock.h"
#include "base/files.h"
#include "base/memory.h"
#include "base/status.h"
#include "run/scratch.h"
#include "run/slots.h"

#include <errno.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

// The variables are the caller's to free.
static struct process_spec spec_of(const struct runner *runner, enum build build, bool server,
                                   struct words *variables) {
    const struct program *program = runner->program;
    words_add(
        variables,
        "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:allocator_may_return_null=1:"
        "color=never:print_legend=0:verify_asan_link_order=0:symbolize=%d",
        !server);
    WORDS_ADD(variables, "UBSAN_OPTIONS=color=never", "PYTHONDONTWRITEBYTECODE=1",
              runner->variable);
    words_add_all(variables, (const char *const *)program->variables.items);
    return (struct process_spec){
        .command = &(server ? program->server_commands : program->commands)[build],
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

void runner_close(struct runner *runner) {
    for (size_t build = 0; build < BUILD_COUNT; build++) {
        if (runner->starters[build].is_open)
            process_close(&runner->starters[build].fresh);
        fork_server_close(&runner->starters[build].server);
    }
}

static void take_output_from_file(const struct run_files *files, const struct run_input *given,
                                  uint64_t most_bytes, struct run *run) {
    struct words all = run_files_list(files), written = {0};
    for (size_t i = 0; i < all.count; i++)
        if (!given->files[0].name || strcmp(all.items[i], given->files[0].name) != 0)
            WORDS_ADD(&written, all.items[i]);
    if (written.count == 1) {
        free(run->output.bytes);
        run->output = run_files_read(files, written.items[0], most_bytes + 1);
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

static void lay_out(const struct program *program, const struct run_files *files,
                    const struct run_input *given) {
    run_files_reset(files, given->input);
    make_links(program, files->folder);
    for (size_t i = 0; i < COUNT_OF(given->files) && given->files[i].name; i++)
        free(scratch_file(files->folder, given->files[i].name, given->files[i].text));
    if (given->counter)
        *given->counter = 0;
}

static void take_output(const struct run_files *files, const struct run_input *given,
                        uint64_t most_bytes, struct run *run) {
    run->output = run_files_output(files, most_bytes + 1);
    run->verdict = exited_with(run, 0) ? VERDICT_AC : judge_ending(run);
    if (given->may_write_file && run->verdict == VERDICT_AC && run->output.size == 0)
        take_output_from_file(files, given, most_bytes, run);
}

static struct run run_fresh(struct runner *runner, enum build build, struct run_limits limits,
                            const struct run_input *given) {
    struct starter *starter = &runner->starters[build];
    if (!starter->is_open) {
        struct words variables = {0};
        const struct process_spec spec = spec_of(runner, build, false, &variables);
        process_open(&starter->fresh, &spec);
        starter->is_open = true;
        words_free(&variables);
    }
    starter->last_used = &starter->fresh.files;
    lay_out(runner->program, starter->last_used, given);
    slot_take();
    process_start(&starter->fresh, &limits, given->arguments);
    struct run run = {VERDICT_NONE, runner->program, build,
                      .report = process_wait(&starter->fresh)};
    slot_give_back();
    if (run.report.end == RUN_CANCELLED)
        return run;
    run.errors = process_errors(&starter->fresh);
    take_output(starter->last_used, given, limits.output_bytes, &run);
    refuse_if_not_its_fault(&run);
    return run;
}

static bool get_ready(struct runner *runner, enum build build, struct run_limits limits,
                      const struct run_input *given) {
    struct fork_server *server = &runner->starters[build].server;
    if (fork_server_suits(server, limits, given->arguments))
        return true;
    struct words variables = {0};
    const bool opened = fork_server_open(server, spec_of(runner, build, true, &variables), limits,
                                         given->arguments);
    words_free(&variables);
    return opened;
}

// It is cancelled if it came near a limit, which only a fresh process can be held to.
static struct run run_forked(struct runner *runner, enum build build, struct run_limits limits,
                             const struct run_input *given) {
    struct starter *starter = &runner->starters[build];
    struct run run = {VERDICT_NONE, runner->program, build, {.end = RUN_CANCELLED}, .forked = true};
    if (!get_ready(runner, build, limits, given)) {
        starter->rest_until = UINT64_MAX;
        return run;
    }
    starter->last_used = &starter->server.process.files;
    lay_out(runner->program, starter->last_used, given);
    slot_take();
    run.report = fork_server_run(&starter->server, given->arguments);
    slot_give_back();
    if (run.report.end != RUN_CANCELLED) {
        run.errors = text_copy("", 0);
        take_output(starter->last_used, given, limits.output_bytes, &run);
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

static bool should_fork(struct runner *runner, enum build build, const struct run_input *given) {
    enum { LARGEST_INPUT = 1 << 16 };
    const struct program *program = runner->program;
    struct starter *starter = &runner->starters[build];
    return given->may_fork && given->input.size <= LARGEST_INPUT &&
           program->server_commands[build].count > 0 && !program->forks->stopped &&
           starter->runs++ >= starter->rest_until;
}

static bool ended_well(const struct run *run, const struct run_input *given) {
    return exited_with(run, 0) || exited_with(run, given->good_status);
}

static bool did_the_same(const struct run *forked, const struct run *fresh,
                         const struct run_input *given) {
    if (!ended_well(forked, given))
        return !ended_well(fresh, given);
    // A fresh run that fails counts anyway, and may only have been slow.
    return !ended_well(fresh, given) ||
           (forked->report.code == fresh->report.code &&
            forked->output.size == fresh->output.size &&
            memcmp(forked->output.bytes, fresh->output.bytes, fresh->output.size) == 0);
}

struct run run_program(struct runner *runner, enum build build, struct run_limits limits,
                       const struct run_input *given) {
    enum { RENEWAL = 1024 };
    struct starter *starter = &runner->starters[build];
    const uint64_t number =
        should_fork(runner, build, given) ? runner->program->forks->runs[build]++ : 0;
    if (number == 0)
        return run_fresh(runner, build, limits, given);
    // Forks share their addresses and Python's hash seed, which chance would vary.
    if (starter->runs % RENEWAL == 0)
        fork_server_close(&starter->server);
    struct run forked = run_forked(runner, build, limits, given);
    const bool on_trial = number == 1 || number % RENEWAL == RENEWAL / 16;
    if (ended_well(&forked, given) && !on_trial)
        return forked;
    // A sanitizer takes far longer to word its report than to find the fault.
    if (given->may_fail_forked && forked.report.end != RUN_CANCELLED && !on_trial) {
        forked.verdict = VERDICT_RE;
        return forked;
    }
    const struct run fresh = run_fresh(runner, build, limits, given);
    if (forked.report.end != RUN_CANCELLED && !interrupted() &&
        !did_the_same(&forked, &fresh, given))
        runner->program->forks->stopped = true;
    run_free(&forked);
    return fresh;
}

struct text file_left_by(const struct runner *runner, const char *name) {
    enum { MOST_BYTES = 1 << 16 };
    return run_files_read(runner->starters[BUILD_PLAIN].last_used, name, MOST_BYTES);
}
