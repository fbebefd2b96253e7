#include "language/cache.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/seen.h"

#include <dirent.h>
#include <fcntl.h>
#include <fts.h>
#include <inttypes.h>
#include <limits.h>
#include <pthread.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_MB = 800, MOST_ENTRIES = 2000, LARGEST_READ = 1 << 20 };

// A record is one of these, a path with its NUL, and a number: the signature of a watched file, or
// the size of a made one, whose bytes follow.
enum record { RECORD_WATCHED = 'w', RECORD_MADE = 'm' };

static char root[PATH_MAX];

static void find_root(void) {
    const char *base = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
    const bool given = base && *base == '/';
    if (!given && !(home && *home == '/'))
        return;
    char *parent = given ? text_format("%s", base) : text_format("%s/.cache", home);
    snprintf(root, sizeof root, "%s/referee", parent);
    make_folders(parent);
    mkdir(root, S_IRWXU);
    // What is in it gets run, so nobody else may have written there.
    struct stat folder;
    if (stat(root, &folder) != 0 || !S_ISDIR(folder.st_mode) || folder.st_uid != geteuid() ||
        folder.st_mode & (S_IWGRP | S_IWOTH))
        *root = '\0';
    free(parent);
}

const char *cache_folder(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, find_root);
    return *root ? root : NULL;
}

uint64_t file_signature(const char *path) {
    struct stat file;
    if (stat(path, &file) != 0 || !S_ISREG(file.st_mode))
        return 0;
    // What people edit is read, since some disks keep times only to the second.
    struct text text;
    if (file.st_size <= LARGEST_READ && strncmp(path, "/usr/", strlen("/usr/")) != 0 &&
        file_read(path, &text)) {
        const uint64_t print = fingerprint(text.bytes, text.size);
        free(text.bytes);
        return print;
    }
    const int64_t facts[] = {file.st_size,         (int64_t)file.st_ino, file.st_mtim.tv_sec,
                             file.st_mtim.tv_nsec, file.st_ctim.tv_sec,  file.st_ctim.tv_nsec};
    return fingerprint(facts, sizeof facts);
}

static void put_record(FILE *out, enum record record, const char *path, uint64_t number) {
    fprintf(out, "%c%s%c", record, path, '\0');
    fwrite(&number, sizeof number, 1, out);
}

static int by_name(const FTSENT **a, const FTSENT **b) {
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

static bool put_folder(FILE *out, const char *folder) {
    char *roots[] = {text_format("%s", folder), NULL};
    FTS *tree = fts_open(roots, FTS_PHYSICAL | FTS_NOCHDIR, by_name);
    bool whole = tree;
    for (const FTSENT *entry; whole && (entry = fts_read(tree));) {
        struct text text;
        if (entry->fts_info != FTS_F || !(whole = file_read(entry->fts_path, &text)))
            continue;
        put_record(out, RECORD_MADE, entry->fts_path + strlen(folder), text.size);
        fwrite(text.bytes, 1, text.size, out);
        free(text.bytes);
    }
    if (tree)
        fts_close(tree);
    free(roots[0]);
    return whole;
}

uint64_t folder_signature(const char *folder) {
    struct text files;
    FILE *out = text_open(&files);
    put_folder(out, folder);
    text_close(out);
    const uint64_t print = fingerprint(files.bytes, files.size);
    free(files.bytes);
    return print;
}

static char *entry_path(uint64_t key) {
    return text_format("%s/%016" PRIx64, root, key);
}

static bool restore(const char *folder, const char *name, struct text contents) {
    char *path = text_format("%s%s", folder, name);
    char *parent = text_copy(path, (size_t)(file_name(path) - path)).bytes;
    const bool done =
        make_folders(parent) && file_replace(path, contents) && chmod(path, S_IRWXU) == 0;
    free(parent);
    free(path);
    return done;
}

// The watched files come first.
static bool unpack(struct text entry, uint64_t key, const char *folder) {
    uint64_t number = 0;
    if (entry.size < sizeof number)
        return false;
    const size_t size = entry.size - sizeof number;
    memcpy(&number, entry.bytes + size, sizeof number);
    bool good = number == key + fingerprint(entry.bytes, size);
    for (char *at = entry.bytes; good && at < entry.bytes + size;) {
        const char record = *at, *path = at + 1;
        at += strlen(at) + 1;
        memcpy(&number, at, sizeof number);
        at += sizeof number;
        good = record == RECORD_WATCHED ? file_signature(path) == number
                                        : restore(folder, path, (struct text){at, number});
        at += record == RECORD_MADE ? number : 0;
    }
    return good;
}

void cache_touch(const char *path) {
    utimensat(AT_FDCWD, path, NULL, 0);
}

bool cache_fetch(uint64_t key, const char *folder) {
    if (!cache_folder())
        return false;
    char *path = entry_path(key);
    struct text entry;
    bool found = file_read(path, &entry);
    if (found) {
        found = unpack(entry, key, folder);
        cache_touch(path);
        free(entry.bytes);
    }
    free(path);
    return found;
}

struct item {
    char *path;
    double used;
    uint64_t bytes;
};

static int newest_first(const void *first, const void *second) {
    const struct item *a = first, *b = second;
    return (a->used < b->used) - (a->used > b->used);
}

static void trim(void) {
    struct item *items = NULL;
    size_t count = 0, capacity = 0;
    FTS *tree = fts_open((char *[]){root, NULL}, FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR, NULL);
    for (const FTSENT *entry; tree && (entry = fts_read(tree));) {
        if (entry->fts_level == 0 || (entry->fts_info != FTS_F && entry->fts_info != FTS_D))
            continue;
        const struct stat *file = entry->fts_statp;
        if (entry->fts_level == 1) {
            items = reserve(items, &capacity, count + 1, sizeof *items);
            items[count++] = (struct item){
                text_format("%s", entry->fts_path),
                (double)file->st_mtim.tv_sec + (double)file->st_mtim.tv_nsec / 1e9, 0};
        }
        if (count > 0)
            items[count - 1].bytes += (uint64_t)file->st_size;
    }
    if (tree)
        fts_close(tree);
    if (count > 0)
        qsort(items, count, sizeof *items, newest_first);
    for (uint64_t i = 0, bytes = 0; i < count; i++) {
        bytes += items[i].bytes;
        if (bytes > (uint64_t)MOST_MB << 20 || i >= MOST_ENTRIES)
            remove_tree(items[i].path);
        free(items[i].path);
    }
    free(items);
}

struct timespec cache_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME_COARSE, &now);
    return now;
}

// The cache's own files are never edited, only replaced by their equals.
static bool changed_since(const char *path, struct timespec start) {
    struct stat file;
    return strncmp(path, root, strlen(root)) != 0 && stat(path, &file) == 0 &&
           S_ISREG(file.st_mode) &&
           (file.st_ctim.tv_sec != start.tv_sec ? file.st_ctim.tv_sec > start.tv_sec
                                                : file.st_ctim.tv_nsec >= start.tv_nsec);
}

void cache_store(uint64_t key, const char *folder, const struct words *watched,
                 struct timespec start) {
    if (!cache_folder())
        return;
    struct text entry;
    struct seen listed = {0};
    FILE *out = text_open(&entry);
    bool steady = true;
    for (size_t i = 0; i < watched->count && steady; i++) {
        const char *path = watched->items[i];
        if (!seen_first(&listed, fingerprint(path, strlen(path))))
            continue;
        put_record(out, RECORD_WATCHED, path, file_signature(path));
        steady = !changed_since(path, start);
    }
    steady = steady && put_folder(out, folder) && fflush(out) == 0;
    const uint64_t checksum = key + fingerprint(entry.bytes, entry.size);
    fwrite(&checksum, sizeof checksum, 1, out);
    text_close(out);
    char *path = entry_path(key);
    if (steady && file_replace(path, entry))
        trim();
    free(path);
    free(entry.bytes);
    seen_free(&listed);
}
