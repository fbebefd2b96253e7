#include "engine/test_names.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/words.h"

#include <ctype.h>

const char *const input_words[] = {"in", "input", "inp", "inputs", NULL};
const char *const answer_words[] = {"ans", "answer", "answers", "expected", "exp",
                                    "out", "output", "outputs", "ok",       "sol",
                                    "res", "a",      "o",       NULL};

// USACO has I.1 and O.1.
static const char *const usaco_words[] = {"i", NULL};

// The last such word of a part of a path, and its size; or NULL.
static const char *find_word(const char *start, const char *end, const char *const *words,
                             size_t *size) {
    const char *found = NULL;
    for (const char *at = start; at < end; at++) {
        size_t letters = 0;
        while (at + letters < end && isalpha((unsigned char)at[letters]))
            letters++;
        for (const char *const *word = words; *word; word++)
            if (strlen(*word) == letters && strncasecmp(at, *word, letters) == 0) {
                found = at;
                *size = letters;
            }
        at += letters;
    }
    return found;
}

bool name_has_word(const char *name, const char *const *words) {
    return find_word(name, name + strlen(name), words, &(size_t){0});
}

// A compiler's a.out is no answer, and neither is an empty file that an editor has made for one.
static bool may_be_answer(const char *path, const char *input) {
    struct text start;
    if (strcmp(path, input) == 0 || !is_file(path) || !file_read_start(path, 256, &start))
        return false;
    const bool is_utf16 =
        starts_with(start.bytes, "\xff\xfe") || starts_with(start.bytes, "\xfe\xff");
    const bool is_text =
        is_utf16 || (!memchr(start.bytes, 0, start.size) && !starts_with(start.bytes, "#!/"));
    free(start.bytes);
    return is_text && start.size > 0;
}

// Adds the path with each word for an answer in place of `size` bytes at `at`, in their letter
// case.
static void add_renamed(struct words *paths, const char *path, const char *at, size_t size,
                        const char *lead) {
    for (const char *const *word = answer_words; *word; word++) {
        char *cased = text_format("%s", *word);
        for (size_t i = 0; cased[i] && size > 0; i++)
            cased[i] =
                (char)(isupper((unsigned char)at[MIN(i, size - 1)]) ? toupper(cased[i]) : cased[i]);
        words_add(paths, "%.*s%s%s%s", (int)(at - path), path, lead, cased, at + size);
        free(cased);
    }
}

// Those of one folder, which is the input's own or its twin for answers.
static void add_names(struct words *paths, const char *path, bool any_ending) {
    const char *name = file_name(path), *end = name + strlen(name), *dot = strrchr(name, '.');
    size_t size = 0;
    const char *word = find_word(name, end, input_words, &size);
    word = word || !dot || !isdigit((unsigned char)dot[1])
               ? word
               : find_word(name, dot, usaco_words, &size);
    if (word)
        add_renamed(paths, path, word, size, "");
    if (!word && !any_ending) {
        words_add(paths, "%s.a", path); // Polygon's
        return;
    }
    add_renamed(paths, path, end, 0, ".");
    char *stem = text_copy(path, (size_t)((dot ? dot : end) - path)).bytes;
    if (dot) {
        add_renamed(paths, stem, stem + strlen(stem), 0, ".");
        words_add(paths, "%s.ANS", stem);
        words_add(paths, "%s.OUT", stem);
    }
    free(stem);
}

static char *find_answer(const char *given, bool is_known_input) {
    char *path = strchr(given, '/') ? text_format("%s", given) : text_format("./%s", given),
         *answer = NULL;
    struct words paths = {0}, twins = {0};
    const char *name = file_name(path), *folder = name - 1;
    while (folder > path && folder[-1] != '/')
        folder--;
    size_t size = 0;
    const char *word = find_word(folder, name - 1, input_words, &size);
    add_names(&paths, path, is_known_input);
    if (word)
        add_renamed(&twins, path, word, size, "");
    for (size_t i = 0; i < twins.count; i++) {
        add_names(&paths, twins.items[i], true);
        WORDS_ADD(&paths, twins.items[i]);
    }
    for (size_t i = 0; i < paths.count && !answer; i++)
        if (may_be_answer(paths.items[i], path))
            answer = text_format("%s", paths.items[i] + strlen(path) - strlen(given));
    words_free(&paths);
    words_free(&twins);
    free(path);
    return answer;
}

char *answer_beside(const char *path) {
    return find_answer(path, true);
}

bool is_input_by_its_answer(const char *path) {
    const char *dot = strrchr(file_name(path), '.');
    const bool has_plain_ending = !dot || strspn(dot, ".0123456789") == strlen(dot) ||
                                  name_has_word(dot, input_words) ||
                                  name_has_word(dot, (const char *[]){"txt", "dat", NULL});
    char *answer = has_plain_ending && !is_machine_code(path) ? find_answer(path, false) : NULL;
    const bool found = answer;
    free(answer);
    return found;
}
