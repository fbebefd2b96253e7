#include "run/prepare.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/status.h"
#include "run/compile.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum language language_of_source(const char *path) {
    static const struct {
        const char *ending;
        enum language language;
    } endings[] = {{".c", LANGUAGE_C},      {".cpp", LANGUAGE_CXX}, {".cc", LANGUAGE_CXX},
                   {".cxx", LANGUAGE_CXX},  {".c++", LANGUAGE_CXX}, {".py", LANGUAGE_PYTHON},
                   {".java", LANGUAGE_JAVA}};
    const char *ending = strrchr(file_name(path), '.');
    if (ending && strcmp(ending, ".C") == 0)
        return LANGUAGE_CXX;
    for (size_t i = 0; ending && i < COUNT_OF(endings); i++)
        if (strcasecmp(ending, endings[i].ending) == 0)
            return endings[i].language;
    return LANGUAGE_UNKNOWN;
}

static enum language language_of_command(const char *command) {
    const char *name = file_name(command);
    if (strncmp(name, "python", 6) == 0 || strncmp(name, "pypy", 4) == 0)
        return LANGUAGE_PYTHON;
    return strcmp(name, "java") == 0 ? LANGUAGE_JAVA : LANGUAGE_UNKNOWN;
}

static uint64_t most_mb_allowed(int resource) {
    struct rlimit allowed = {RLIM_INFINITY, RLIM_INFINITY};
    getrlimit((__rlimit_resource_t)resource, &allowed);
    return allowed.rlim_max >> 20;
}

static const char *cramping_ulimit(const struct program_limits *limits) {
    enum { LIBRARIES_MB = 64 };
    if (most_mb_allowed(RLIMIT_AS) < limits->memory_mb + LIBRARIES_MB)
        return "ulimit -v";
    if (most_mb_allowed(RLIMIT_DATA) < limits->memory_mb)
        return "ulimit -d";
    return most_mb_allowed(RLIMIT_FSIZE) <= limits->output_mb ? "ulimit -f" : NULL;
}

// A limit that the user gave is taken as it is.
static void settle_limits(struct program *program, const struct program_request *request) {
    const enum language language = program->language;
    const double slowness = language == LANGUAGE_PYTHON ? 5 : language == LANGUAGE_JAVA ? 2 : 1;
    struct program_limits *limits = &program->limits;
    static const struct program_limits others = {10, 2048, 1024, 256, NULL, NULL};
    const bool is_solution = request->role == ROLE_SOLUTION;
    *limits = is_solution ? request->limits : others;
    if (limits->seconds == 0)
        limits->seconds = request->usual.seconds * slowness;
    if (limits->memory_mb == 0)
        limits->memory_mb = request->usual.memory_mb * (slowness > 1 ? 2 : 1);
    if (limits->stack_mb == 0)
        limits->stack_mb = limits->memory_mb;
    if (limits->output_mb == 0)
        limits->output_mb = request->usual.output_mb;
    program->cramped_by = cramping_ulimit(limits);
    if (most_mb_allowed(RLIMIT_STACK) < limits->stack_mb) {
        limits->stack_mb = MAX(most_mb_allowed(RLIMIT_STACK), 1);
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
        die(STATUS_BAD_INPUT, "%s is neither a .c, .cpp, .py or .java source nor an executable%s",
            program->name,
            program->role == ROLE_SOLUTION ? "; run anything else with -- CMD..." : "");
    char *path = text_format(strchr(program->name, '/') ? "%s" : "./%s", program->name);
    adopt_command(program, (const char *const[]){path, NULL});
    free(path);
}

// A built program names freopen among its symbols, where the other words would say nothing.
static bool opens_files(const struct program *program) {
    struct text text;
    if (!file_read(program->name, &text))
        return false;
    const bool opens = program->is_source
                           ? TEXT_FIND_ANY(text, "open(", "open (", "fstream ", "new File")
                           : text_find(text, "freopen");
    free(text.bytes);
    return opens;
}

void require_file(const char *path) {
    struct stat file;
    if (stat(path, &file) != 0)
        die(STATUS_BAD_INPUT, "cannot read %s: %s", path, strerror(errno));
    if (!S_ISREG(file.st_mode))
        die(STATUS_BAD_INPUT, "%s is not a file", path);
}

extern const struct text shim_fork_server_c;

static void add_server_commands(struct program *program) {
    const enum language compiler = program->language == LANGUAGE_CXX ? LANGUAGE_CXX : LANGUAGE_C;
    char *library =
        program->compile_error ? NULL : compile_shim(shim_fork_server_c, compiler, "-shared");
    for (enum build build = BUILD_PLAIN; library && build < BUILD_COUNT; build++)
        if (has_build(program, build))
            WORDS_ADD(&program->server_commands[build], library, program->commands[build].items[0]);
    free(library);
}

struct program program_prepare(const struct program_request *request) {
    struct program program = {.name = request->path ? request->path : request->command[0],
                              .role = request->role,
                              .local = request->local,
                              .forks = allocate(1, sizeof *program.forks)};
    program.language = (request->path ? language_of_source : language_of_command)(program.name);
    program.is_source = request->path && program.language != LANGUAGE_UNKNOWN;
    settle_limits(&program, request);
    if (request->path)
        require_file(request->path);
    if (!request->path)
        adopt_command(&program, (const char *const *)request->command);
    else if (program.language == LANGUAGE_UNKNOWN)
        adopt_executable(&program);
    else if (program.language == LANGUAGE_PYTHON)
        build_python(&program, request);
    else if (program.language == LANGUAGE_JAVA)
        build_java(&program, request);
    else
        build_native(&program, request);
    if (is_native_source(&program) ||
        (request->path && !program.is_source && is_machine_code(request->path)))
        add_server_commands(&program);
    program.opens_files = request->path && opens_files(&program);
    return program;
}
