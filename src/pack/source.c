#include "pack/source.h"

#include "base/files.h"
#include "language/tool.h"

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

// Frees the text.
static void merge(struct merger *merger, const char *file, struct text text) {
    for (size_t at = 0, size; at < text.size; at += size + 1) {
        const char *line = text.bytes + at, *end = memchr(line, '\n', text.size - at);
        size = end ? (size_t)(end - line) : text.size - at;
        char *header = header_named(merger, file, line, size);
        if (!header)
            fwrite(line, 1, size, merger->out);
        else if (!words_have(&merger->merged, header)) {
            WORDS_ADD(&merger->merged, header);
            merge(merger, header, read_source(header));
        }
        fputc('\n', merger->out);
        free(header);
    }
    free(text.bytes);
}

static struct text read_for_judge(const struct language *language, const char *path) {
    const struct text text = read_source(path);
    if (language->fit_for_judge)
        language->fit_for_judge(text);
    return text;
}

struct text source_for_judge(const struct program *program, bool judge_has_testlib) {
    if (!is_native_source(program))
        return read_for_judge(program->language, program->name);
    struct text text = read_source(program->source), whole;
    struct merger merger = {text_open(&whole), judge_has_testlib, {0}};
    // It was tried with this defined, which not every judge does.
    if (text_find(text, "ONLINE_JUDGE"))
        fputs("#ifndef ONLINE_JUDGE\n#define ONLINE_JUDGE\n#endif\n", merger.out);
    for (size_t i = 0; i < program->flags.count; i++) {
        const char *flag = program->flags.items[i], *value = strchr(flag, '=');
        if (strncmp(flag, "-D", 2) == 0 && value)
            fprintf(merger.out, "#define %.*s %s\n", (int)(value - flag - 2), flag + 2, value + 1);
    }
    merge(&merger, program->name, text);
    text_close(merger.out);
    words_free(&merger.merged);
    return whole;
}

struct words neighbours_of(const struct program *program) {
    return program->is_source && !is_native_source(program) && program->language->files_used
               ? program->language->files_used(program)
               : (struct words){0};
}

struct words put_neighbours(struct draft *draft, const char *prefix,
                            const struct program *program) {
    struct words paths = neighbours_of(program), names = {0};
    for (size_t i = 0; i < paths.count; i++) {
        char *to = text_format("%s%s", prefix, file_name(paths.items[i]));
        const struct text text = read_for_judge(program->language, paths.items[i]);
        draft_put(draft, to, text);
        WORDS_ADD(&names, file_name(paths.items[i]));
        free(text.bytes);
        free(to);
    }
    words_free(&paths);
    return names;
}

const char *source_ending(const struct program *program) {
    return program->is_source ? program->language->endings[0] : "";
}
