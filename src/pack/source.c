#include "pack/source.h"

#include "base/files.h"
#include "run/build.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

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

static bool is_new(struct words *known, const char *word) {
    for (size_t i = 0; i < known->count; i++)
        if (strcmp(known->items[i], word) == 0)
            return false;
    WORDS_ADD(known, word);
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
        else if (is_new(&merger->merged, header))
            merge(merger, header, read_source(header));
        fputc('\n', merger->out);
        free(header);
    }
    free(text.bytes);
}

// A judge starts a Java class by its bare name.
static struct text without_package(struct text text) {
    for (char *line = text.bytes; line; line = strchr(line, '\n')) {
        line += strspn(line, " \t\r\n");
        const size_t size = strcspn(line, ";\n");
        if (strncmp(line, "package ", strlen("package ")) == 0 && line[size] == ';')
            memset(line, ' ', size + 1);
    }
    return text;
}

struct text source_for_judge(const struct program *program, bool judge_has_testlib) {
    if (program->language == LANGUAGE_JAVA)
        return without_package(read_source(program->name));
    if (!is_native_source(program))
        return read_source(program->name);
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

static char *path_beside(const struct program *program, const char *name) {
    return text_format("%.*s%s", (int)(file_name(program->name) - program->name), program->name,
                       name);
}

// A Java class that the text declares itself is no neighbour's.
static bool is_used(const struct program *program, struct text text, const char *word,
                    size_t size) {
    if (program->language == LANGUAGE_PYTHON) {
        const char *line = text_from_line(text, word).bytes;
        line += strspn(line, " \t");
        return strncmp(line, "import ", strlen("import ")) == 0 ||
               strncmp(line, "from ", strlen("from ")) == 0;
    }
    char *declaration = text_format("class %.*s", (int)size, word);
    const bool is_own = text_find(text, declaration);
    free(declaration);
    return !is_own && isupper((unsigned char)*word);
}

static void add_neighbours(struct words *names, const struct program *program, const char *file) {
    char *own_path = path_beside(program, file);
    const struct text text = read_source(own_path);
    for (const char *word = text.bytes; word < text.bytes + text.size; word++) {
        size_t size = 0;
        while (isalnum((unsigned char)word[size]) || word[size] == '_')
            size++;
        char *name = text_format("%.*s%s", (int)size, word, source_ending(program));
        char *path = path_beside(program, name);
        if (size > 0 && strcmp(name, file_name(program->name)) != 0 && access(path, R_OK) == 0 &&
            is_used(program, text, word, size) && is_new(names, name))
            add_neighbours(names, program, name);
        free(path);
        free(name);
        word += size;
    }
    free(text.bytes);
    free(own_path);
}

struct words neighbours_of(const struct program *program) {
    struct words names = {0};
    if (program->is_source && !is_native_source(program))
        add_neighbours(&names, program, file_name(program->name));
    return names;
}

struct words put_neighbours(struct draft *draft, const char *prefix,
                            const struct program *program) {
    const struct words names = neighbours_of(program);
    for (size_t i = 0; i < names.count; i++) {
        char *from = path_beside(program, names.items[i]),
             *to = text_format("%s%s", prefix, names.items[i]);
        const struct text text = read_source(from);
        draft_put(draft, to, program->language == LANGUAGE_JAVA ? without_package(text) : text);
        free(text.bytes);
        free(from);
        free(to);
    }
    return names;
}

const char *source_ending(const struct program *program) {
    static const char *const endings[] = {[LANGUAGE_C] = ".c",
                                          [LANGUAGE_CXX] = ".cpp",
                                          [LANGUAGE_PYTHON] = ".py",
                                          [LANGUAGE_JAVA] = ".java",
                                          [LANGUAGE_UNKNOWN] = ""};
    return endings[program->language];
}
