// Java.
#include "base/choices.h"
#include "base/files.h"
#include "base/memory.h"
#include "base/scanner.h"
#include "base/seen.h"
#include "base/status.h"
#include "run/build.h"
#include "run/cache.h"
#include "run/java_class.h"
#include "run/scratch.h"

#include <fts.h>
#include <inttypes.h>
#include <string.h>

// How likely the class is the one to start; negative if it cannot be started.
static int rank_of(const struct program *program, const FTSENT *entry) {
    struct text class_file;
    if (entry->fts_info != FTS_F || !file_read(entry->fts_path, &class_file))
        return -1;
    const size_t stem = strlen(program->java_file) - strlen("java");
    const int rank = !class_has_main(class_file)
                         ? -1
                         : 4 * class_comes_from(class_file, program->java_file) +
                               2 * (strncmp(entry->fts_name, program->java_file, stem) == 0) +
                               (strcmp(entry->fts_name, "Main.class") == 0);
    free(class_file.bytes);
    return rank;
}

// The class with a main method, with its package, or NULL. Of several, it is the one named as the
// source, or else Main.
static char *find_main_class(const struct program *program, char *folder) {
    char *found = NULL;
    int best_rank = -1;
    bool tied = false;
    FTS *tree = fts_open((char *[]){folder, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    for (const FTSENT *entry; tree && (entry = fts_read(tree));) {
        const int rank = rank_of(program, entry);
        if (rank < 0)
            continue;
        tied = rank == best_rank || (tied && rank < best_rank);
        if (rank <= best_rank)
            continue;
        best_rank = rank;
        free(found);
        const char *relative = entry->fts_path + strlen(folder) + 1;
        found = text_copy(relative, strlen(relative) - strlen(".class")).bytes;
    }
    if (tree)
        fts_close(tree);
    if (tied)
        die(STATUS_BAD_INPUT, "%s has several classes with a main method; call the right one Main",
            program->name);
    for (char *slash = found; slash && (slash = strchr(slash, '/'));)
        *slash = '.';
    return found;
}

static void choose_java_command(struct program *program, char *classes) {
    enum { LARGEST_STACK_MB = 1024 };
    char *main_class = find_main_class(program, classes);
    if (!main_class) {
        program->compile_error = text_format("no class has a main method\n");
        return;
    }
    struct words *command = &program->commands[BUILD_PLAIN];
    WORDS_ADD(command, "java", "-XX:+UseSerialGC", "-XX:-UsePerfData",
              program->local ? "-DLOCAL=true" : "-DONLINE_JUDGE=true");
    words_add(command, "-Xss%um", (unsigned)MIN(program->limits.stack_mb, LARGEST_STACK_MB));
    // Resident memory is what is judged: the old generation can hold more than the limit, and
    // short-lived garbage takes little of it.
    words_add(command, "-Xmx%um", (unsigned)(program->limits.memory_mb * 5 / 4));
    words_add(command, "-Xmn%um", (unsigned)MAX(program->limits.memory_mb / 8, 2));
    words_add_all(&program->by_hand, (const char *const *)command->items);
    WORDS_ADD(command, "-cp", classes, main_class);
    WORDS_ADD(&program->by_hand, main_class);
    free(main_class);
}

// What javac's complaints have taught us about the source.
struct lessons {
    char *file_name;
    bool latin1, needs_neighbours;
};

static bool rename_to(struct lessons *lessons, const char *name, size_t length) {
    if (strlen(lessons->file_name) == length && strncmp(lessons->file_name, name, length) == 0)
        return false;
    free(lessons->file_name);
    lessons->file_name = text_copy(name, length).bytes;
    return true;
}

// False if there was nothing to learn.
static bool learn(struct lessons *lessons, struct text complaint) {
    static const char lead[] = "should be declared in a file named ";
    const char *wanted = text_find(complaint, lead);
    // Comments in GBK or a Windows code page are harmless as Latin-1.
    if (!lessons->latin1 && text_find(complaint, "unmappable character"))
        return lessons->latin1 = true;
    if (wanted)
        return rename_to(lessons, wanted + strlen(lead), strcspn(wanted + strlen(lead), "\r\n/"));
    // A source with no class round its methods gets one named after the file.
    if (text_find(complaint, "error: bad file name"))
        return rename_to(lessons, "Main.java", strlen("Main.java"));
    // Not from the start: somebody's Queue.java beside it would hide java.util.Queue.
    if (!lessons->needs_neighbours &&
        TEXT_FIND_ANY(complaint, "error: cannot find symbol", " does not exist"))
        return lessons->needs_neighbours = true;
    return false;
}

// The source's folder and, if it is in a package, the folder where that package's path starts.
static void add_source_path(struct words *flags, const char *path, struct text source) {
    const int length = (int)(file_name(path) - path);
    struct text folders;
    FILE *out = text_open(&folders);
    fprintf(out, "%.*s.", length, path);
    const char *package = strncmp(source.bytes, "package ", strlen("package ")) == 0
                              ? source.bytes
                              : text_find(source, "\npackage ");
    if (package)
        fprintf(out, ":%.*s..", length, path);
    for (; package && *package && *package != ';'; package++)
        fputs(*package == '.' ? "/.." : "", out);
    text_close(out);
    WORDS_ADD(flags, "-sourcepath", folders.bytes);
    free(folders.bytes);
}

static void apply_lessons(struct program *program, const struct lessons *lessons,
                          struct text source) {
    words_free(&program->flags);
    WORDS_ADD(&program->flags, "-encoding", lessons->latin1 ? "ISO-8859-1" : "UTF-8");
    if (lessons->needs_neighbours)
        add_source_path(&program->flags, program->name, source);
}

static struct tool_result run_javac(struct program *program, const struct lessons *lessons,
                                    struct text source, const char *classes) {
    char *folder = scratch_folder(), *path = scratch_file(folder, lessons->file_name, source);
    apply_lessons(program, lessons, source);
    struct words command = {0};
    WORDS_ADD(&command, "javac", "-J-Duser.language=en", "-J-XX:-UsePerfData");
    words_add_all(&command, (const char *const *)program->flags.items);
    WORDS_ADD(&command, "-cp", classes, "-d", classes, path);
    const struct tool_result result = tool_run(&command, NULL);
    if (!result.succeeded && count_errors(result.errors) == 0)
        die_quoting(STATUS_NO_VERDICT, (result.errors.size ? result.errors : result.output).bytes,
                    "javac does not work:");
    words_free(&command);
    free(path);
    free(folder);
    return result;
}

static void compile_java(struct program *program, struct lessons *lessons, struct text source,
                         const char *classes) {
    enum { MOST_ATTEMPTS = 5 };
    for (size_t attempt = 1, done = false; !done; attempt++) {
        struct tool_result result = run_javac(program, lessons, source, classes);
        done = result.succeeded || attempt == MOST_ATTEMPTS || !learn(lessons, result.errors);
        if (done && !result.succeeded)
            program->compile_error = from_first_error(result.errors);
        tool_result_free(&result);
    }
}

// 0 if javac is a script, as version managers have it: the real one could then change unseen.
static uint64_t java_key(const char *name, struct text source) {
    char *javac = tool_path("javac"), *real = javac ? realpath(javac, NULL) : NULL;
    uint64_t key = 0;
    if (real && is_machine_code(real)) {
        const char *options = getenv("JDK_JAVAC_OPTIONS");
        char *facts = text_format("%s %" PRIx64 " %s %s", real, file_signature(real), name,
                                  options ? options : "");
        key = scramble(fingerprint(facts, strlen(facts))) + fingerprint(source.bytes, source.size);
        free(facts);
    }
    free(real);
    free(javac);
    return key;
}

// The lessons are kept beside the classes: a letter for the encoding, and the file's name.
static void compile_or_fetch(struct program *program, struct lessons *lessons, struct text source,
                             const char *classes) {
    const uint64_t key = java_key(lessons->file_name, source);
    char *path = text_format("%s/lessons", classes);
    struct text kept = {0};
    if (key && cache_fetch(key, classes) && file_read(path, &kept)) {
        lessons->latin1 = *kept.bytes == 'L';
        rename_to(lessons, kept.bytes + 1, kept.size - 1);
        apply_lessons(program, lessons, source);
    } else {
        compile_java(program, lessons, source, classes);
        kept.bytes = text_format("%c%s", lessons->latin1 ? 'L' : 'U', lessons->file_name);
        kept.size = strlen(kept.bytes);
        if (key && !program->compile_error && !lessons->needs_neighbours &&
            file_replace(path, kept))
            cache_store(key, classes, &(struct words){0}, cache_now());
    }
    free(kept.bytes);
    free(path);
}

void build_java(struct program *program, const struct program_request *request) {
    const struct text *other = request->java_source;
    const struct text source =
        other ? text_copy(other->bytes, other->size) : read_source(program->name);
    const char *name = file_name(program->name);
    char *classes = scratch_folder();
    struct lessons lessons = {
        .file_name = text_format("%.*s.java", (int)(strlen(name) - strlen(".java")), name)};
    compile_or_fetch(program, &lessons, source, classes);
    program->java_file = lessons.file_name;
    program->has_byte_order_mark = file_starts_with(program->name, BYTE_ORDER_MARK);
    if (!program->compile_error)
        choose_java_command(program, classes);
    free(classes);
    free(source.bytes);
}
