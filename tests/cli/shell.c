#include "tests/cli/shell.h"

#include "base/files.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

int status;
const char *out, *err;

static char *folder, *command;
static struct text output, errors;
static json_t *parsed;

int enter_folder(void **state) {
    (void)state;
    folder = text_format("/tmp/referee-test-XXXXXX");
    if (!getenv("ROOT") || !mkdtemp(folder) || chdir(folder) != 0 || !make_folders("work") ||
        !make_folders("tmp"))
        return -1;
    char *scratch = text_format("%s/tmp", folder);
    setenv("TMPDIR", scratch, 1);
    free(scratch);
    return chdir("work");
}

// No command may leave a scratch file behind.
int leave_folder(void **state) {
    (void)state;
    const int failed = rmdir("../tmp");
    remove_tree(folder);
    free(folder);
    return failed;
}

void sh(const char *format, ...) {
    free(command);
    free(output.bytes);
    free(errors.bytes);
    json_decref(parsed);
    parsed = NULL;
    va_list arguments;
    va_start(arguments, format);
    assert_true(vasprintf(&command, format, arguments) >= 0);
    va_end(arguments);

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, 0, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, 1, "../out", O_WRONLY | O_CREAT | O_TRUNC, 0600);
    posix_spawn_file_actions_addopen(&files, 2, "../err", O_WRONLY | O_CREAT | O_TRUNC, 0600);
    char *words[] = {"timeout", "--kill-after=5", "200", "bash",  "-e",
                     "-o",      "pipefail",       "-c",  command, NULL};
    pid_t shell;
    assert_int_equal(posix_spawnp(&shell, words[0], &files, NULL, words, environ), 0);
    posix_spawn_file_actions_destroy(&files);
    int ending = 0;
    waitpid(shell, &ending, 0);
    status = WIFEXITED(ending) ? WEXITSTATUS(ending) : -1;
    assert_true(file_read("../out", &output) && file_read("../err", &errors));
    out = output.bytes;
    err = errors.bytes;
}

static void fail_here(const char *file, int line) {
    fprintf(stderr, "$ %s\n[status %d]\n%.3000s\n[stderr]\n%.3000s\n", command, status, out, err);
    _fail(file, line);
}

void check_status(int expected, const char *file, int line) {
    if (status != expected)
        fail_here(file, line);
}

void check_contains(const char *text, const char *part, int wanted, const char *file, int line) {
    if (!text || (strstr(text, part) != NULL) != wanted) {
        fprintf(stderr, "%s: %s\n", wanted ? "missing" : "unwanted", part);
        fail_here(file, line);
    }
}

json_t *member(const char *path) {
    if (!parsed)
        parsed = json_loads(out, 0, NULL);
    const size_t length = strcspn(path, ".");
    json_t *found = json_object_getn(parsed, path, length);
    found = path[length] ? json_object_get(found, path + length + 1) : found;
    if (!found)
        fail_here(path, 0);
    return found;
}
