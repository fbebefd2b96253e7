// Python and Java.
#include "base/files.h"
#include "base/memory.h"
#include "base/status.h"
#include "run/build.h"
#include "run/scratch.h"

#include <fts.h>
#include <string.h>

void build_python(struct program *program) {
    // The interpreter's own path spares every run the start-up of a version manager's wrapper.
    static const char probe[] =
        "import sys, traceback\n"
        "print(sys.executable, end='')\n"
        "try: compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')\n"
        "except (SyntaxError, ValueError):\n"
        "    traceback.print_exc(0); sys.exit(1)\n";
    free(read_source(program->name).bytes);
    struct words command = {0};
    words_add_variable(&command, "PYTHON", "python3");
    words_add_all(&program->by_hand, (const char *const *)command.items);
    WORDS_ADD(&program->by_hand, program->name);
    WORDS_ADD(&command, "-I", "-c", probe, program->name);
    struct tool_result result = tool_run(&command, NULL);
    if (result.output.size == 0)
        die(STATUS_NO_VERDICT, "%s does not work:\n%s", command.items[0], result.errors.bytes);
    char *path = realpath(program->name, NULL);
    if (result.succeeded)
        WORDS_ADD(&program->commands[BUILD_PLAIN], result.output.bytes, "-B", path);
    else
        program->compile_error = text_format("%s", result.errors.bytes);
    free(path);
    tool_result_free(&result);
    words_free(&command);
}

static bool mentions(struct text text, const char *bytes, size_t size) {
    return memmem(text.bytes, text.size, bytes, size) != NULL;
}

static bool has_main(const char *class_path) {
    // Entries of the constant pool: a tag, a length and the text.
    static const char name[] = "\1\0\4main", signature[] = "([Ljava/lang/String;)V";
    struct text class_file;
    if (!file_read(class_path, &class_file))
        return false;
    const bool found = mentions(class_file, name, sizeof name - 1) &&
                       mentions(class_file, signature, sizeof signature - 1);
    free(class_file.bytes);
    return found;
}

// The class with a main method, with its package, or NULL. Of several, it is the one named as the
// source, or else Main.
static char *find_main_class(const struct program *program, char *folder) {
    char *found = NULL;
    const size_t stem = strlen(program->java_file) - strlen("java");
    int best_rank = -1;
    bool tied = false;
    FTS *tree = fts_open((char *[]){folder, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    for (const FTSENT *entry; tree && (entry = fts_read(tree));) {
        if (entry->fts_info != FTS_F || !has_main(entry->fts_path))
            continue;
        const int rank = 2 * (strncmp(entry->fts_name, program->java_file, stem) == 0) +
                         (strcmp(entry->fts_name, "Main.class") == 0);
        tied = rank == best_rank || (tied && rank < best_rank);
        if (rank <= best_rank)
            continue;
        best_rank = rank;
        free(found);
        const char *relative = entry->fts_path + strlen(folder) + 1;
        found = strndup(relative, strlen(relative) - strlen(".class"));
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

// javac wants a public class in a file of its name, and says which name.
static char *name_wanted(const char *complaint) {
    static const char lead[] = "should be declared in a file named ";
    const char *name = strstr(complaint, lead);
    return name ? strndup(name + strlen(lead), strcspn(name + strlen(lead), "\r\n/")) : NULL;
}

static void choose_java_command(struct program *program, char *classes) {
    enum { LARGEST_STACK_MB = 1024 };
    char *main_class = find_main_class(program, classes);
    if (!main_class) {
        program->compile_error = text_format("no class has a main method\n");
        return;
    }
    struct words *command = &program->commands[BUILD_PLAIN];
    WORDS_ADD(command, "java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=true");
    words_add(command, "-Xss%um", (unsigned)MIN(program->limits.stack_mb, LARGEST_STACK_MB));
    // Resident memory is what is judged: the old generation can hold more than the limit, and
    // short-lived garbage takes little of it.
    words_add(command, "-Xmx%um", (unsigned)(program->limits.memory_mb * 5 / 4));
    words_add(command, "-Xmn%um", (unsigned)MAX(program->limits.memory_mb / 8, 2));
    WORDS_ADD(command, "-cp", classes, main_class);
    WORDS_ADD(&program->by_hand, main_class);
    free(main_class);
}

void build_java(struct program *program) {
    enum { MOST_ATTEMPTS = 3 };
    const struct text source = read_source(program->name);
    char *folder = scratch_folder(), *classes = scratch_folder();
    char *name = text_format("%s", file_name(program->name));
    const char *encoding = "UTF-8";

    for (size_t attempt = 1; !program->compile_error; attempt++) {
        struct words command = {0};
        char *path = scratch_file(folder, name, source);
        WORDS_ADD(&command, "javac", "-J-Duser.language=en", "-J-XX:-UsePerfData", "-encoding",
                  encoding, "-cp", classes, "-d", classes, path);
        struct tool_result result = tool_run(&command, NULL);
        char *better_name = name_wanted(result.errors.bytes);
        const bool succeeded = result.succeeded;
        // Comments in GBK or a Windows code page are harmless as Latin-1.
        const bool undecodable = strstr(result.errors.bytes, "unmappable character");
        encoding = undecodable ? "ISO-8859-1" : encoding;
        if (!succeeded && (attempt == MOST_ATTEMPTS || !(better_name || undecodable)))
            program->compile_error = text_format("%s", result.errors.bytes);
        if (better_name) {
            free(name);
            name = better_name;
        }
        free(path);
        words_free(&command);
        tool_result_free(&result);
        if (succeeded)
            break;
    }
    program->java_file = name;
    if (!program->compile_error)
        choose_java_command(program, classes);
    free(classes);
    free(folder);
    free(source.bytes);
}
