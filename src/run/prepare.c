#include "run/prepare.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/status.h"
#include "run/build.h"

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
        limits->seconds = request->usual.seconds * slowness;
    if (limits->memory_mb == 0)
        limits->memory_mb = request->usual.memory_mb * (slowness > 1 ? 2 : 1);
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
