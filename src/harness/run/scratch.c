#include "harness/run/scratch.h"

#include "base/files.h"
#include "base/status.h"

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

static char *root;

static void remove_root(void) {
    remove_tree(root);
}

static void make_root(void) {
    const char *parent = getenv("TMPDIR");
    parent = parent && *parent ? parent : "/tmp";
    char *pattern = text_format("%s/referee-XXXXXX", parent);
    if (!mkdtemp(pattern) || !(root = realpath(pattern, NULL)))
        die(STATUS_NO_VERDICT, "cannot make a scratch folder in %s: %s", parent, strerror(errno));
    free(pattern);
    atexit(remove_root);
}

char *scratch_folder(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    static atomic_uint made;
    pthread_once(&once, make_root);
    char *folder = text_format("%s/%u", root, ++made);
    if (!make_folders(folder))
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
