#include "engine/finding.h"

#include "base/choices.h"
#include "base/escape.h"
#include "base/files.h"
#include "base/memory.h"
#include "base/status.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { PARTS = 3 };

void finding_free(struct finding *finding) {
    free(finding->input.bytes);
    free(finding->expected.bytes);
    free(finding->got.bytes);
}

static bool holds(const char *path, struct text text) {
    struct text present;
    if (!file_read(path, &present))
        return false;
    const bool same =
        present.size == text.size && memcmp(present.bytes, text.bytes, text.size) == 0;
    free(present.bytes);
    return same;
}

// Returns 0 or an error number. The input goes last, so that it never stands without its answers.
static int save_as(const char *stem, const struct finding *finding) {
    static const char *const endings[PARTS] = {"got", "ans", "in"};
    const struct text parts[PARTS] = {finding->got, finding->expected, finding->input};
    char *paths[PARTS];
    bool made[PARTS] = {false};
    int error = 0;
    for (size_t i = 0; i < PARTS; i++) {
        paths[i] = text_format("%s.%s", stem, endings[i]);
        made[i] = !error && file_create(paths[i], parts[i]);
        if (!error && !made[i])
            error = errno == EEXIST ? (holds(paths[i], parts[i]) ? 0 : EEXIST) : errno;
    }
    for (size_t i = 0; i < PARTS; i++) {
        if (error && made[i])
            unlink(paths[i]);
        free(paths[i]);
    }
    return error;
}

char *save_finding(const char *folder, const char *label, const struct finding *finding) {
    uint64_t hash = 0;
    for (size_t i = 0; i < finding->input.size; i++)
        hash = scramble(hash + (unsigned char)finding->input.bytes[i]);
    int error = make_folders(folder) ? EEXIST : errno;
    const char *slash = folder[strlen(folder) - 1] == '/' ? "" : "/";
    for (; error == EEXIST; hash = scramble(hash + 1)) {
        char *stem = text_format("%s%s%s-%06x", folder, slash, label, (unsigned)(hash & 0xffffff));
        error = save_as(stem, finding);
        if (!error)
            return stem;
        free(stem);
    }
    complain("cannot save the finding in %s: %s; its input follows", folder, strerror(error));
    for (const char *at = finding->input.bytes, *end = at + finding->input.size; at < end;) {
        const char *line_end = memchr(at, '\n', (size_t)(end - at));
        line_end = line_end ? line_end : end;
        escape_line(stderr, at, (size_t)(line_end - at));
        fputc('\n', stderr);
        at = line_end + 1;
    }
    return NULL;
}

void show_saved(FILE *out, const char *stem) {
    fputs("Saved:    ", out);
    escape_line(out, stem, strlen(stem));
    fputs(".in, with .ans and .got beside it\n", out);
}
