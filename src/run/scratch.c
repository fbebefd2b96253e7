#include "run/scratch.h"

#include "base/error.h"
#include "base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// The second is what paths start with. Until there is a folder, nothing can be made below it.
static char real_root[PATH_MAX], root[PATH_MAX] = "/dev/null";

// Another thread may still be adding to it, if memory has run out.
static void remove_root(void) {
    for (int tries = 0; tries < 10 && access(real_root, F_OK) == 0; tries++)
        remove_tree(real_root);
}

static void make_root_in(const char *parent) {
    char pattern[PATH_MAX];
    snprintf(pattern, sizeof pattern, "%s/referee-XXXXXX", parent);
    if (!mkdtemp(pattern) || !realpath(pattern, real_root)) {
        *real_root = '\0';
        give_up(STATUS_NO_VERDICT, "cannot make a scratch folder in %s: %s", parent,
                strerror(errno));
    } else if (strpbrk(real_root, " :")) {
        // LD_PRELOAD and Java's class path are split at these, and have no way to quote them.
        snprintf(root, sizeof root, "/proc/%d/fd/%d", (int)getpid(),
                 open(real_root, O_PATH | O_CLOEXEC));
    } else {
        memcpy(root, real_root, sizeof root);
    }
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
    *real_root = '\0';
}

void scratch_move(const char *parent) {
    the_root();
    remove_root();
    make_root_in(parent);
}

char *scratch_folder(void) {
    static atomic_uint made;
    char *folder = text_format("%s/%u", the_root(), ++made);
    if (mkdir(folder, S_IRWXU) != 0)
        give_up(STATUS_NO_VERDICT, "cannot make %s: %s", folder, strerror(errno));
    return folder;
}

char *scratch_file(const char *folder, const char *name, struct text contents) {
    char *path = text_format("%s/%s", folder, name);
    remove(path);
    if (!file_create(path, contents))
        give_up(STATUS_NO_VERDICT, "cannot write %s: %s", path, strerror(errno));
    return path;
}
