#include "generator/build.h"

#include "base/files.h"
#include "base/memory.h"
#include "run/compile.h"
#include "run/scratch.h"

#include <string.h>

extern const struct text shim_tape_c, shim_tape_hpp, shim_tape_py, shim_tape_java;

struct rewrite {
    const char *from, *to;
};

// With `after_brace`, `to` goes behind the first brace that follows `from`, and not in its place.
static void rewrite_all(struct text *text, struct rewrite rewrite, bool after_brace) {
    struct text changed;
    FILE *out = text_open(&changed);
    const char *at = text->bytes;
    for (const char *found;
         (found = strstr(at, rewrite.from)) && strchr(found, after_brace ? '{' : '\0');) {
        const char *kept_to = after_brace ? strchr(found, '{') + 1 : found;
        fprintf(out, "%.*s%s", (int)(kept_to - at), at, rewrite.to);
        at = after_brace ? kept_to : found + strlen(rewrite.from);
    }
    fputs(at, out);
    text_close(out);
    free(text->bytes);
    *text = changed;
}

// Only the compiler knows which copy the source includes. In new memory, or NULL.
static char *find_testlib(const char *path) {
    const struct program program = {.language = LANGUAGE_CXX};
    struct words command = native_compiler(LANGUAGE_CXX, BUILD_PLAIN);
    char *source = text_format("%s%s", *path == '/' ? "" : "./", path), *found = NULL;
    add_native_arguments(&command, &program, source, "-");
    WORDS_ADD(&command, "-MM", "-H", "-w");
    struct tool_result result = tool_run(&command, NULL);
    const char *end = text_find(result.errors, "testlib.h\n");
    const char *line = end ? text_from_line(result.errors, end).bytes : "";
    if (*line == '.') {
        line += strspn(line, ".") + 1;
        found = text_copy(line, strcspn(line, "\n")).bytes;
    }
    tool_result_free(&result);
    words_free(&command);
    free(source);
    return found;
}

// testlib's generator is private to its header. A changed copy is read first, and the include guard
// then keeps the user's own out.
static void add_changed_testlib(struct words *additions, const char *path, const char *folder) {
    static const struct rewrite draws[] = {
        {"long long nextBits(int bits)",
         " if (bits < 64) return referee_draw((1ULL << bits) - 1);"},
        {" int next(int n)", " if (n > 0) return (int)referee_draw(n - 1);"},
        {" long long next(long long n)", " if (n > 0) return referee_draw(n - 1);"}};
    char *original = find_testlib(path);
    if (!original)
        return;
    struct text header = read_source(original);
    rewrite_all(&header,
                (struct rewrite){"#define _TESTLIB_H_",
                                 "extern \"C\" unsigned long long referee_draw(unsigned long "
                                 "long);\n#define _TESTLIB_H_"},
                false);
    for (size_t i = 0; i < COUNT_OF(draws); i++)
        rewrite_all(&header, draws[i], true);
    char *copy = scratch_file(folder, "referee_testlib.h", header);
    WORDS_ADD(additions, "-include", copy);
    free(copy);
    free(header.bytes);
    free(original);
}

static struct program prepare_native(struct program_request request, enum language language,
                                     const char *folder) {
    struct words additions = {0};
    char *object = compile_shim(shim_tape_c, language, "-c");
    if (!object)
        return program_prepare(&request);
    WORDS_ADD(&additions, object);
    free(object);
    if (language == LANGUAGE_CXX) {
        const struct text source = read_source(request.path);
        free(scratch_file(folder, "random", shim_tape_hpp));
        WORDS_ADD(&additions, "-I", folder);
        if (text_find(source, "testlib.h"))
            add_changed_testlib(&additions, request.path, folder);
        free(source.bytes);
    }
    request.additions = (const char *const *)additions.items;
    struct program program = program_prepare(&request);
    if (program.compile_error && strstr(program.compile_error, folder)) {
        program_free(&program);
        request.additions = NULL;
        program = program_prepare(&request);
    }
    words_free(&additions);
    return program;
}

static struct program prepare_java(const struct program_request *request) {
    static const struct rewrite uses[] = {
        {"new Random(", "new RefereeTape("},
        {"new java.util.Random(", "new RefereeTape("},
        {"java.util.concurrent.ThreadLocalRandom.current(", "new RefereeTape("},
        {"ThreadLocalRandom.current(", "new RefereeTape("},
        {"Math.random(", "RefereeTape.fraction("},
        {"java.util.Collections.shuffle(", "RefereeTape.shuffle("},
        {"Collections.shuffle(", "RefereeTape.shuffle("}};
    struct text source = read_source(request->path);
    for (size_t i = 0; i < COUNT_OF(uses); i++)
        rewrite_all(&source, uses[i], false);
    char *joined = text_format("%s\n%s", source.bytes, shim_tape_java.bytes);
    struct program_request changed = *request;
    changed.java_source = &(struct text){joined, strlen(joined)};
    struct program program = program_prepare(&changed);
    free(joined);
    free(source.bytes);
    if (!program.compile_error)
        return program;
    program_free(&program);
    return program_prepare(request);
}

static struct program prepare_python(struct program_request request) {
    request.python_prelude = &shim_tape_py;
    struct program program = program_prepare(&request);
    WORDS_ADD(&program.variables, "PYTHONHASHSEED=0"); // the order of a set is random too
    return program;
}

static struct program prepare_executable(const struct program_request *request) {
    struct program program = program_prepare(request);
    char *library = compile_shim(shim_tape_c, LANGUAGE_C, "-shared");
    if (library)
        words_add(&program.variables, "LD_PRELOAD=%s", library);
    free(library);
    return program;
}

struct program generator_prepare(const struct program_request *request) {
    require_file(request->path);
    const enum language language = language_of_source(request->path);
    char *folder = scratch_folder();
    const struct program program = language == LANGUAGE_PYTHON ? prepare_python(*request)
                                   : language == LANGUAGE_JAVA ? prepare_java(request)
                                   : language == LANGUAGE_UNKNOWN
                                       ? prepare_executable(request)
                                       : prepare_native(*request, language, folder);
    free(folder);
    return program;
}
