#include "base/escape.h"
#include "cli/check/outcome.h"
#include "run/by_hand.h"

#include <inttypes.h>
#include <stdlib.h>

static void put_path(FILE *out, const char *before, const char *stem, const char *ending) {
    char *path = text_format("%s%s%s", *stem == '-' ? "./" : "", stem, ending);
    fputs(before, out);
    escape_shell_word(out, path);
    free(path);
}

char *replay_command(const struct check_outcome *outcome) {
    const struct program *program = outcome->plan->program;
    const struct program_limits *limits = &program->limits;
    const struct failure *failure = outcome->failure;
    struct text line;
    FILE *out = text_open(&line);
    if (failure->needs_its_stack)
        fprintf(out, "(ulimit -Ss %" PRIu64 " && ", limits->stack_mb << 10);
    if (limits->input_name) {
        put_path(out, "cp -i ", outcome->stem, ".in");
        put_path(out, " ", limits->input_name, "");
        fputs(" && ", out);
    }
    program_print_command(
        out, program, reporting_run(failure) ? BUILD_SANITIZED : failure->run.build, outcome->stem);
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
    fputs(failure->needs_its_stack ? ")" : "", out);
    text_close(out);
    return line.bytes;
}
