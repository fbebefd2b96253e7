#include "base/files.h"
#include "base/scanner.h"
#include "base/status.h"
#include "run/build.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

void tool_start(struct runner *runner, const struct words *command, const char *const *variables) {
    static const struct run_limits limits = {
        .cpu_seconds = 120, .wall_seconds = 300, .memory_bytes = (uint64_t)4 << 30};
    runner_open(runner,
                &(struct launch){.command = command, .variables = variables, .in_place = true});
    runner_start(runner, &limits);
}

struct tool_result tool_finish(struct runner *runner, const struct words *command) {
    const struct run_report report = runner_wait(runner);
    const struct tool_result result = {report.end == RUN_EXITED && report.code == 0,
                                       channel_output(&runner->channel), runner_errors(runner)};
    runner_close(runner);
    if (report.end == RUN_NOT_STARTED)
        die(STATUS_NO_VERDICT, "cannot run %s: %s", command->items[0], strerror(report.code));
    if (report.end == RUN_CANCELLED)
        die(STATUS_NO_VERDICT, "interrupted while building");
    if (report.end != RUN_EXITED)
        die(STATUS_NO_VERDICT, "%s crashed, or took too much time or memory", command->items[0]);
    return result;
}

struct tool_result tool_run(const struct words *command, const char *const *variables) {
    struct runner runner;
    tool_start(&runner, command, variables);
    return tool_finish(&runner, command);
}

void tool_result_free(struct tool_result *result) {
    free(result->output.bytes);
    free(result->errors.bytes);
}

struct text read_source(const char *path) {
    struct text text;
    if (!file_read(path, &text))
        die(STATUS_BAD_INPUT, "cannot read %s: %s", path, strerror(errno));
    if (strncmp(text.bytes, "\xff\xfe", 2) == 0 || strncmp(text.bytes, "\xfe\xff", 2) == 0)
        die(STATUS_BAD_INPUT, "%s is UTF-16 text; save it as UTF-8", path);
    if (strncmp(text.bytes, BYTE_ORDER_MARK, 3) == 0) {
        text.size -= 3;
        memmove(text.bytes, text.bytes + 3, text.size + 1);
    }
    return text;
}
