#include "language/neighbours.h"

#include "base/files.h"

#include <ctype.h>
#include <stdlib.h>

static void add_neighbours(struct words *paths, const struct program *program,
                           names_a_file *is_used, const char *file) {
    struct text text;
    if (!file_read(file, &text))
        return;
    const int folder = (int)(file_name(program->name) - program->name);
    for (const char *word = text.bytes; word < text.bytes + text.size; word++) {
        size_t size = 0;
        while (isalnum((unsigned char)word[size]) || word[size] == '_')
            size++;
        char *path = text_format("%.*s%.*s%s", folder, program->name, (int)size, word,
                                 program->language->endings[0]);
        if (size > 0 && strcmp(path, program->name) != 0 && is_file(path) &&
            is_used(text, word, size) && !words_have(paths, path)) {
            WORDS_ADD(paths, path);
            add_neighbours(paths, program, is_used, path);
        }
        free(path);
        word += size;
    }
    free(text.bytes);
}

struct words find_neighbours(const struct program *program, names_a_file *is_used) {
    struct words paths = {0};
    add_neighbours(&paths, program, is_used, program->name);
    return paths;
}
