#include "language/compile_key.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/seen.h"
#include "language/cache.h"
#include "language/compiler.h"
#include "language/tool.h"
#include "run/scratch.h"

#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *const search_paths[] = {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"};

// The folder that a flag adds to the search for headers, or NULL.
static const char *folder_searched(const struct words *flags, size_t i) {
    static const char *const names[] = {"-I", "-iquote", "-isystem", "-idirafter"};
    for (size_t name = 0; flags->items[i] && name < COUNT_OF(names); name++)
        if (starts_with(flags->items[i], names[name])) {
            const char *rest = flags->items[i] + strlen(names[name]);
            return *rest ? rest : flags->items[i + 1];
        }
    return NULL;
}

// Scratch files have another name in each run, so only their contents count.
static void put_word(FILE *out, const char *word) {
    if (is_scratch(word))
        fprintf(out, "%" PRIx64 "\n",
                file_signature(word) ? file_signature(word) : folder_signature(word));
    else
        fprintf(out, "%zu:%s %" PRIx64 "\n", strlen(word), word, file_signature(word));
}

// A second source does: the compiler lists only the headers of the last.
static bool hides_files(const char *flag) {
    return *flag == '@' ||
           (*flag != '-' &&
            (is_source_in(&c_language, flag) || is_source_in(&cxx_language, flag))) ||
           starts_with(flag, "-L") || starts_with(flag, "-B") || starts_with(flag, "-M") ||
           starts_with(flag, "-fplugin") || starts_with(flag, "-fprofile") ||
           starts_with(flag, "-specs") || (starts_with(flag, "-l") && strcmp(flag, "-lm") != 0) ||
           (starts_with(flag, "-Wl,") && strpbrk(flag, "./"));
}

static uint64_t close_key(FILE *out, struct text *text) {
    text_close(out);
    const uint64_t key = fingerprint(text->bytes, text->size);
    free(text->bytes);
    return MAX(key, 1);
}

static void put_variable(FILE *out, const char *name) {
    fprintf(out, "%s=%s\n", name, getenv(name) ? getenv(name) : "");
}

uint64_t compiler_key(const struct words *command, const struct words *flags, bool *is_gcc) {
    struct words asking = {0};
    for (size_t i = 0; i < command->count && *command->items[i] != '-'; i++)
        WORDS_ADD(&asking, command->items[i]);
    // It may be a script, behind which the real one changes.
    WORDS_ADD(&asking, "--version");
    struct tool_result version = tool_run(&asking, NULL);
    struct text text;
    FILE *out = text_open(&text);
    for (size_t i = 0; i + 1 < asking.count; i++) {
        char *path = tool_path(asking.items[i]);
        put_word(out, path ? path : "");
        free(path);
    }
    *is_gcc = text_find(version.output, "Free Software Foundation");
    fputs(version.output.bytes, out);
    bool can_be_kept = version.succeeded;
    for (size_t i = 0; i < command->count + flags->count; i++) {
        const char *word =
            i < command->count ? command->items[i] : flags->items[i - command->count];
        char host[256] = {0};
        if (strstr(word, "=native") && gethostname(host, sizeof host - 1) == 0)
            fputs(host, out);
        put_word(out, word);
        can_be_kept &= !hides_files(word);
    }
    static const char *const others[] = {"LIBRARY_PATH", "COMPILER_PATH", "GCC_EXEC_PREFIX",
                                         "LD_RUN_PATH"};
    for (size_t i = 0; i < COUNT_OF(search_paths); i++)
        put_variable(out, search_paths[i]);
    for (size_t i = 0; i < COUNT_OF(others); i++)
        put_variable(out, others[i]);
    tool_result_free(&version);
    words_free(&asking);
    const uint64_t key = close_key(out, &text);
    return can_be_kept ? key : 0;
}

uint64_t source_key(uint64_t compiler, const char *source) {
    struct text text;
    FILE *out = text_open(&text);
    char *here = is_scratch(source) ? NULL : getcwd(NULL, 0);
    fprintf(out, "%" PRIx64 " %s\n", compiler, here ? here : "");
    put_word(out, source);
    free(here);
    return close_key(out, &text);
}

struct words files_in_rules(const char *rule) {
    struct words files = {0};
    char *word = allocate(strlen(rule) + 1, 1), *end = word;
    for (const char *at = rule; *at; at++) {
        if ((*at == '\\' && at[1] && strchr(" \t#", at[1])) || (*at == '$' && at[1] == '$')) {
            *end++ = *++at;
        } else if (!strchr(" \n", *at) && !(*at == '\\' && at[1] == '\n')) {
            *end++ = *at;
        } else if (end > word) {
            if (end[-1] != ':')
                words_add(&files, "%.*s", (int)(end - word), word);
            end = word;
        }
    }
    free(word);
    return files;
}

static void add_folder(struct words *folders, const char *folder, size_t length) {
    if (!is_scratch(folder))
        words_add(folders, "%.*s/.", (int)MAX(length, 1), length ? folder : ".");
}

static struct words folders_searched(const struct words *flags, const struct words *files) {
    struct words folders = {0};
    for (size_t i = 0; i < flags->count; i++)
        if (folder_searched(flags, i))
            add_folder(&folders, folder_searched(flags, i), strlen(folder_searched(flags, i)));
    for (size_t i = 0; i < COUNT_OF(search_paths); i++)
        for (const char *at = getenv(search_paths[i]); at;
             at = strchr(at, ':') ? strchr(at, ':') + 1 : NULL)
            add_folder(&folders, at, strcspn(at, ":"));
    for (size_t i = 0; i < files->count; i++)
        add_folder(&folders, files->items[i],
                   (size_t)(file_name(files->items[i]) - files->items[i]));
    return folders;
}

// Each name in quotes or angle brackets on a line that includes, or asks __has_include. False if
// a macro stands for one.
static bool add_names_included(struct words *names, const char *path) {
    struct text text;
    if (!file_read(path, &text))
        return false;
    bool all_known = true;
    for (const char *at = text.bytes; (at = strstr(at, "include")); at++) {
        const char *start = at + strlen("include"), *line = text_from_line(text, at).bytes;
        start += starts_with(start, "_next") ? strlen("_next") : 0;
        start += strspn(start, " \t(");
        if (*start == '"' || *start == '<')
            words_add(names, "%.*s", (int)strcspn(start + 1, "\">\n"), start + 1);
        else if (line[strspn(line, " \t")] == '#' &&
                 (line + strspn(line, " \t#") == at || starts_with(at, "include(")))
            all_known = false;
    }
    free(text.bytes);
    return all_known;
}

bool add_watched_files(struct words *watched, const char *list_path, const struct words *flags,
                       const char *source) {
    struct text rule;
    if (!file_read(list_path, &rule))
        return false;
    struct words files = files_in_rules(rule.bytes), own = {0}, names = {0};
    bool trusted = files.count > 0;
    WORDS_ADD(&own, source);
    for (size_t i = 0; i < files.count; i++) {
        const char *file = files.items[i];
        trusted &= access(file, F_OK) == 0;
        if (!is_scratch(file))
            WORDS_ADD(watched, file);
        if (*file != '/' || !strstr(file, "/include"))
            WORDS_ADD(&own, file);
    }
    for (size_t i = 0; i < own.count; i++)
        trusted &= add_names_included(&names, own.items[i]);
    struct words folders = folders_searched(flags, &own);
    WORDS_ADD(&folders, "/usr/local/include", "/usr/include");
    for (size_t i = 0; i < folders.count * names.count; i++) {
        const char *name = names.items[i % names.count];
        words_add(watched, "%s/%s", *name == '/' ? "" : folders.items[i / names.count], name);
    }
    words_free(&folders);
    words_free(&names);
    words_free(&own);
    words_free(&files);
    free(rule.bytes);
    return trusted;
}
