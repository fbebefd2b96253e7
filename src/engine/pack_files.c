#include "engine/pack_files.h"

#include "base/files.h"
#include "base/status.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void require_empty_folder(const char *folder) {
    DIR *listing = opendir(folder);
    if (!listing && errno == ENOENT)
        return;
    if (!listing)
        die(STATUS_BAD_INPUT, "cannot use %s: %s", folder, strerror(errno));
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            die(STATUS_BAD_INPUT, "%s is not empty; name a new folder", folder);
    closedir(listing);
}

char *pack_test_name(const struct pack *pack, enum layout layout, size_t test) {
    const char *folder = layout == LAYOUT_FLAT ? "" : test == 0 ? "data/sample/" : "data/secret/";
    return text_format("%s%s%03zu", folder, pack->problem->name, test + 1);
}

void pack_write(const struct pack *pack, enum layout layout, const char *folder) {
    struct words written = {0};
    for (size_t i = 0; i < 2 * pack->count; i++) {
        const struct test *test = &pack->tests[i / 2].test;
        const char *ending = i % 2 == 0 ? "in" : layout == LAYOUT_FLAT ? "out" : "ans";
        char *name = pack_test_name(pack, layout, i / 2),
             *path = text_format("%s/%s.%s", folder, name, ending);
        char *parent = text_format("%.*s", (int)(file_name(path) - path), path);
        if (!make_folders(parent) || !file_create(path, i % 2 ? test->expected : test->input)) {
            const int error = errno;
            for (size_t j = 0; j < written.count; j++)
                unlink(written.items[j]);
            die(STATUS_NO_VERDICT, "cannot write %s: %s", path, strerror(error));
        }
        WORDS_ADD(&written, path);
        free(parent);
        free(path);
        free(name);
    }
    words_free(&written);
}
