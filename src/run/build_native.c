// C and C++.
#include "base/files.h"
#include "base/memory.h"
#include "base/status.h"
#include "run/build.h"
#include "run/scratch.h"

#include <string.h>

static bool is_cxx(const struct program *program) {
    return program->language == LANGUAGE_CXX;
}

struct words native_compiler(const struct program *program, enum build build) {
    struct words command = {0};
    words_add_variable(&command, is_cxx(program) ? "CXX" : "CC", is_cxx(program) ? "c++" : "cc");
    if (build == BUILD_PLAIN)
        WORDS_ADD(&command, "-O2");
    else
        WORDS_ADD(&command, "-O1", "-g", "-fsanitize=address,undefined",
                  "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS");
    return command;
}

void add_native_arguments(struct words *command, const struct program *program, const char *source,
                          const char *output) {
    WORDS_ADD(command, "-DONLINE_JUDGE");
    if (!program->declares_int64)
        WORDS_ADD(command, "-D__int64=long long");
    if (program->standard)
        words_add(command, "-std=%s", program->standard);
    if (program->formats_rewritten) {
        const int length = (int)(file_name(program->name) - program->name);
        words_add(command, "-iquote%.*s.", length, program->name);
    }
    words_add_variable(command, is_cxx(program) ? "CXXFLAGS" : "CFLAGS", "");
    if (strcmp(source, "-") == 0)
        WORDS_ADD(command, "-x", is_cxx(program) ? "c++" : "c");
    WORDS_ADD(command, source, "-o", output, "-lm");
}

// As in "typedef long long __int64;" or "using __int64 = long long;".
static bool declares_int64(const char *source) {
    for (const char *at = source; (at = strstr(at, "__int64"));) {
        at += strlen("__int64");
        at += strspn(at, " \t");
        if (*at == ';' || *at == '=')
            return true;
    }
    return false;
}

// glibc reads Windows's %I64d as an int 64 columns wide, so a correct program would be blamed.
static void choose_source(struct program *program, const char *folder) {
    const struct text original = read_source(program->name);
    program->declares_int64 = declares_int64(original.bytes);
    program->formats_rewritten = strstr(original.bytes, "%I64") != NULL;
    if (program->formats_rewritten) {
        struct text copy;
        FILE *out = text_open(&copy);
        fputs("#line 1 \"", out);
        for (const char *at = program->name; *at; at++)
            fprintf(out, "\\%03o", (unsigned char)*at);
        fputs("\"\n", out);
        const char *at = original.bytes;
        for (const char *format; (format = strstr(at, "%I64")); at = format + strlen("%I64"))
            fprintf(out, "%.*s%%ll", (int)(format - at), at);
        fputs(at, out);
        text_close(out);
        program->source = scratch_file(folder, is_cxx(program) ? "source.cpp" : "source.c", copy);
        words_add(&program->notes, "%%I64 was read as %%ll, as on a Windows judge.");
        free(copy.bytes);
    } else {
        // A compiler takes these first characters for an option or a file of options.
        program->source = text_format(strchr("-@", *program->name) ? "./%s" : "%s", program->name);
    }
    free(original.bytes);
}

// Both builds at once. Returns the plain build's complaint, or NULL.
static char *compile(struct program *program, const char *source, const char *folder,
                     size_t builds) {
    struct words commands[BUILD_COUNT];
    struct runner runners[BUILD_COUNT];
    for (enum build build = BUILD_PLAIN; build < builds; build++) {
        words_free(&program->commands[build]);
        words_add(&program->commands[build], "%s/%s", folder,
                  build == BUILD_PLAIN ? "program" : "sanitized");
        commands[build] = native_compiler(program, build);
        add_native_arguments(&commands[build], program, source, program->commands[build].items[0]);
        tool_start(&runners[build], &commands[build], NULL);
    }
    char *complaint = NULL;
    for (enum build build = BUILD_PLAIN; build < builds; build++) {
        struct tool_result result = tool_finish(&runners[build], &commands[build]);
        if (!result.succeeded) {
            words_free(&program->commands[build]);
            if (build == BUILD_PLAIN)
                complaint = text_format("%s", result.errors.bytes);
            else if (!complaint)
                words_add(
                    &program->notes,
                    "Memory errors were not looked for: the build with sanitizers failed (%.*s).",
                    (int)strcspn(result.errors.bytes, "\n"), result.errors.bytes);
        }
        tool_result_free(&result);
        words_free(&commands[build]);
    }
    return complaint;
}

// A compiler or flags that cannot build anything are not the program's fault.
static void check_compiler(struct program *program, const char *folder) {
    char empty[] = "int main(void) { return 0; }\n";
    char *source = scratch_file(folder, is_cxx(program) ? "empty.cpp" : "empty.c",
                                (struct text){empty, strlen(empty)});
    const char *complaint = compile(program, source, folder, 1);
    if (complaint)
        die(STATUS_NO_VERDICT, "the compiler cannot build an empty program:\n%s", complaint);
    words_free(&program->commands[BUILD_PLAIN]);
    free(source);
}

void build_native(struct program *program, bool sanitize) {
    static const char *const c_standards[] = {"gnu11", "gnu89", NULL};
    static const char *const cxx_standards[] = {"gnu++14", "gnu++11", "gnu++98", "gnu++20", NULL};
    const size_t builds = sanitize ? BUILD_COUNT : 1;
    char *folder = scratch_folder();
    choose_source(program, folder);
    program->compile_error = compile(program, program->source, folder, builds);
    if (program->compile_error)
        check_compiler(program, folder);
    for (const char *const *standard = is_cxx(program) ? cxx_standards : c_standards;
         program->compile_error && *standard; standard++) {
        program->standard = *standard;
        char *complaint = compile(program, program->source, folder, builds);
        if (!complaint) {
            words_add(&program->notes,
                      "It does not compile under the default standard; -std=%s was used.",
                      *standard);
            free(program->compile_error);
            program->compile_error = NULL;
        }
        free(complaint);
    }
    free(folder);
}
