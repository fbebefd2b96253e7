#include "pack/source.h"

#include "base/files.h"
#include "run/build.h"

#include <stdlib.h>
#include <string.h>

struct merger {
    FILE *out;
    bool judge_has_testlib;
    struct words merged; // real paths
};

// The real path of the header that this line includes from beside `file`, in new memory; or NULL.
static char *header_named(const struct merger *merger, const char *file, const char *line,
                          size_t size) {
    char name[256];
    char *copy = text_copy(line, size).bytes;
    const bool includes = sscanf(copy, " # include \"%255[^\"]\"", name) == 1;
    free(copy);
    if (!includes || (merger->judge_has_testlib && strcmp(name, "testlib.h") == 0))
        return NULL;
    char *path =
        text_format("%.*s%s", *name == '/' ? 0 : (int)(file_name(file) - file), file, name);
    char *real = realpath(path, NULL);
    free(path);
    return real;
}

static bool is_new(struct merger *merger, const char *header) {
    for (size_t i = 0; i < merger->merged.count; i++)
        if (strcmp(merger->merged.items[i], header) == 0)
            return false;
    WORDS_ADD(&merger->merged, header);
    return true;
}

// Frees the text.
static void merge(struct merger *merger, const char *file, struct text text) {
    for (size_t at = 0, size; at < text.size; at += size + 1) {
        const char *line = text.bytes + at, *end = memchr(line, '\n', text.size - at);
        size = end ? (size_t)(end - line) : text.size - at;
        char *header = header_named(merger, file, line, size);
        if (!header)
            fwrite(line, 1, size, merger->out);
        else if (is_new(merger, header))
            merge(merger, header, read_source(header));
        fputc('\n', merger->out);
        free(header);
    }
    free(text.bytes);
}

struct text source_for_judge(const struct program *program, bool judge_has_testlib) {
    if (!is_native_source(program))
        return read_source(program->name);
    struct text text = read_source(program->source), whole;
    struct merger merger = {text_open(&whole), judge_has_testlib, {0}};
    // It was tried with this defined, which not every judge does.
    if (text_find(text, "ONLINE_JUDGE"))
        fputs("#ifndef ONLINE_JUDGE\n#define ONLINE_JUDGE\n#endif\n", merger.out);
    merge(&merger, program->name, text);
    text_close(merger.out);
    words_free(&merger.merged);
    return whole;
}

const char *source_ending(const struct program *program) {
    static const char *const endings[] = {[LANGUAGE_C] = ".c",
                                          [LANGUAGE_CXX] = ".cpp",
                                          [LANGUAGE_PYTHON] = ".py",
                                          [LANGUAGE_JAVA] = ".java",
                                          [LANGUAGE_UNKNOWN] = ""};
    return endings[program->language];
}
