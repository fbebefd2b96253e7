#include "run/scratch.h"

#include "base/files.h"
#include "base/status.h"

#include <errno.h>
#include <limits.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static char root[PATH_MAX];

// After a fatal error in one thread, another may still be adding to it.
static void remove_root(void) {
    for (int tries = 0; tries < 10 && access(root, F_OK) == 0; tries++)
        remove_tree(root);
}

static void make_root_in(const char *parent) {
    char pattern[PATH_MAX];
    snprintf(pattern, sizeof pattern, "%s/referee-XXXXXX", parent);
    if (!mkdtemp(pattern) || !realpath(pattern, root))
        die(STATUS_NO_VERDICT, "cannot make a scratch folder in %s: %s", parent, strerror(errno));
}

static void make_root(void) {
    const char *parent = getenv("TMPDIR");
    make_root_in(parent && *parent ? parent : "/tmp");
    atexit(remove_root);
}

static const char *the_root(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, make_root);
    return root;
}

bool is_scratch(const char *path) {
    return strncmp(path, root, strlen(the_root())) == 0;
}

void scratch_disown(void) {
    *root = '\0';
}

void scratch_move(const char *parent) {
    if (*the_root())
        remove_root();
    make_root_in(parent);
}

char *scratch_folder(void) {
    static atomic_uint made;
    char *folder = text_format("%s/%u", the_root(), ++made);
    if (mkdir(folder, S_IRWXU) != 0)
        die(STATUS_NO_VERDICT, "cannot make %s: %s", folder, strerror(errno));
    return folder;
}

char *scratch_file(const char *folder, const char *name, struct text contents) {
    char *path = text_format("%s/%s", folder, name);
    remove(path);
    if (!file_create(path, contents))
        die(STATUS_NO_VERDICT, "cannot write %s: %s", path, strerror(errno));
    return path;
}
