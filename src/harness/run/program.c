#include "harness/run/program.h"

#include "base/escape.h"
#include "base/files.h"
#include "base/memory.h"
#include "base/status.h"
#include "harness/run/build.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static enum language language_of_source(const char *path) {
    static const struct {
        const char *ending;
        enum language language;
    } endings[] = {{".c", LANGUAGE_C},     {".cpp", LANGUAGE_CXX},   {".cc", LANGUAGE_CXX},
                   {".cxx", LANGUAGE_CXX}, {".c++", LANGUAGE_CXX},   {".C", LANGUAGE_CXX},
                   {".CPP", LANGUAGE_CXX}, {".py", LANGUAGE_PYTHON}, {".java", LANGUAGE_JAVA}};
    const char *ending = strrchr(file_name(path), '.');
    for (size_t i = 0; ending && i < COUNT_OF(endings); i++)
        if (strcmp(ending, endings[i].ending) == 0)
            return endings[i].language;
    return LANGUAGE_UNKNOWN;
}

static enum language language_of_command(const char *command) {
    const char *name = file_name(command);
    if (strncmp(name, "python", 6) == 0 || strncmp(name, "pypy", 4) == 0)
        return LANGUAGE_PYTHON;
    return strcmp(name, "java") == 0 ? LANGUAGE_JAVA : LANGUAGE_UNKNOWN;
}

// A limit that the user gave is taken as it is.
static void settle_limits(struct program *program, const struct program_request *request) {
    const enum language language = program->language;
    const double slowness = language == LANGUAGE_PYTHON ? 5 : language == LANGUAGE_JAVA ? 2 : 1;
    struct program_limits *limits = &program->limits;
    *limits = request->limits;
    if (limits->seconds == 0)
        limits->seconds = request->default_seconds * slowness;
    if (limits->memory_mb == 0)
        limits->memory_mb = request->default_memory_mb * (slowness > 1 ? 2 : 1);
    if (limits->stack_mb == 0)
        limits->stack_mb = limits->memory_mb;
    struct rlimit allowed;
    if (getrlimit(RLIMIT_STACK, &allowed) == 0 && allowed.rlim_max >> 20 < limits->stack_mb) {
        limits->stack_mb = MAX(allowed.rlim_max >> 20, 1);
        words_add(&program->notes,
                  "The stack was %" PRIu64 " MB, the most that ulimit -Hs allows here.",
                  limits->stack_mb);
    }
}

// The command will run elsewhere, so what it names here must be found from there. A bare word may
// be a file or just a word, so it stays as it is and gets a link.
static void adopt_command(struct program *program, const char *const *command) {
    char *here = getcwd(NULL, 0);
    if (!here)
        die(STATUS_NO_VERDICT, "cannot find the current folder: %s", strerror(errno));
    words_add_all(&program->by_hand, command);
    if (!getenv("CLASSPATH"))
        words_add(&program->variables, "CLASSPATH=%s", here);
    for (size_t i = 0; command[i]; i++) {
        const char *word = command[i];
        const bool local = *word != '/' && access(word, F_OK) == 0;
        const bool path = strchr(word, '/') || (i > 0 && strchr(word, '.'));
        words_add(&program->commands[BUILD_PLAIN], "%s%s%s", local && path ? here : "",
                  local && path ? "/" : "", word);
        if (local && !path && i > 0)
            words_add(&program->links, "%s/%s", here, word);
    }
    free(here);
}

static void adopt_executable(struct program *program) {
    if (access(program->name, X_OK) != 0)
        die(STATUS_BAD_INPUT,
            "%s is neither a .c, .cpp, .py or .java source nor an executable; run anything else "
            "with -- CMD...",
            program->name);
    char *path = text_format(strchr(program->name, '/') ? "%s" : "./%s", program->name);
    adopt_command(program, (const char *const[]){path, NULL});
    free(path);
}

struct program program_prepare(const struct program_request *request) {
    struct program program = {.name = request->path ? request->path : request->command[0]};
    program.language = (request->path ? language_of_source : language_of_command)(program.name);
    settle_limits(&program, request);
    struct stat file;
    if (!request->path)
        adopt_command(&program, (const char *const *)request->command);
    else if (stat(request->path, &file) != 0)
        die(STATUS_BAD_INPUT, "cannot read %s: %s", request->path, strerror(errno));
    else if (!S_ISREG(file.st_mode))
        die(STATUS_BAD_INPUT, "%s is not a file", request->path);
    else if (program.language == LANGUAGE_UNKNOWN)
        adopt_executable(&program);
    else if (program.language == LANGUAGE_PYTHON)
        build_python(&program);
    else if (program.language == LANGUAGE_JAVA)
        build_java(&program);
    else
        build_native(&program, request->sanitize);
    return program;
}

void program_free(struct program *program) {
    for (size_t build = 0; build < BUILD_COUNT; build++)
        words_free(&program->commands[build]);
    words_free(&program->links);
    words_free(&program->notes);
    words_free(&program->by_hand);
    free(program->compile_error);
    free(program->source);
    free(program->java_file);
    words_free(&program->variables);
}

static void print_java_command(FILE *out, const struct program *program, const char *folder) {
    char *copy = text_format("%s/%s", folder, program->java_file);
    struct words steps[4] = {{0}};
    WORDS_ADD(&steps[0], "mkdir", "-p", folder);
    WORDS_ADD(&steps[1], "cp", "--", program->name, copy);
    WORDS_ADD(&steps[2], "javac", "-d", folder, copy);
    WORDS_ADD(&steps[3], "java", "-DONLINE_JUDGE=true", "-cp", folder, program->by_hand.items[0]);
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        fputs(i ? " && " : "", out);
        words_print(out, &steps[i]);
        words_free(&steps[i]);
    }
    free(copy);
}

void program_print_command(FILE *out, const struct program *program, enum build build,
                           const char *output) {
    if (program->java_file) {
        print_java_command(out, program, output);
        return;
    }
    if (!is_native_source(program)) {
        words_print(out, &program->by_hand);
        return;
    }
    if (program->formats_rewritten) {
        fputs("sed s/%I64/%ll/g < ", out);
        escape_shell_word(out, program->name);
        fputs(" | ", out);
    }
    struct words command = native_compiler(program, build);
    add_native_arguments(&command, program, program->formats_rewritten ? "-" : program->source,
                         output);
    words_print(out, &command);
    words_free(&command);
    fputs(" && ", out);
    escape_shell_word(out, output);
}
