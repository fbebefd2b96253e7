// An input validator in C that needs nothing of ours installed: it is the reader of `validate`, as
// source, and a file of settings.
#include "pack/judges.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// Files, each after a form feed and its name on a line.
extern const struct text format_validator, game_validator, known_validator;

static void write_bundle(struct draft *draft, const char *folder, struct text bundle) {
    for (char *name = bundle.bytes + 1; name < bundle.bytes + bundle.size;) {
        char *start = strchr(name, '\n') + 1, *end = strchrnul(start, '\f');
        char *path = text_format("%s/%.*s", folder, (int)(start - 1 - name), name);
        draft_put(draft, path, (struct text){start, (size_t)(end - start)});
        free(path);
        name = end + 1;
    }
}

// As C string literals, one for each line.
static void print_lines(FILE *out, const char *text) {
    fputs("    \"", out);
    for (const unsigned char *at = (const unsigned char *)text; *at; at++)
        if (*at == '\n')
            fputs(at[1] ? "\\n\"\n    \"" : "\\n", out);
        else
            fprintf(out, *at < ' ' || *at > '~' || strchr("\"\\?", *at) ? "\\%03o" : "%c", *at);
    fputc('"', out);
}

static void print_constraints(FILE *out, const struct words *constraints) {
    for (size_t i = 0; i < constraints->count; i++) {
        print_lines(out, constraints->items[i]);
        fputs(",\n", out);
    }
}

static void print_format(FILE *out, const struct package *package) {
    fputs("const char format_text[] =\n", out);
    print_lines(out, package->format.bytes);
    fputs(";\n\n// For all tests, and then for each subtask. Each list ends with 0.\n"
          "const char *const constraints[] = {\n",
          out);
    print_constraints(out, package->where);
    fputs("    0,\n", out);
    const size_t count = package->pack->is_scored ? package->pack->subtask_count : 0;
    for (size_t i = 0; i < count; i++) {
        print_constraints(out, &package->pack->subtasks[i].constraints);
        fputs("    0,\n", out);
    }
    fprintf(out, "};\nconst long subtask_count = %zu;\n", count);
}

static void print_known(FILE *out, const struct pack *pack) {
    fputs("const unsigned long long known_prints[] = {\n", out);
    for (size_t i = 0; i < pack->count; i++)
        fprintf(out, "    0x%016" PRIx64 ",\n", test_hash(&pack->tests[i].test));
    fprintf(out, "};\nconst long known_count = %zu;\n", pack->count);
}

void write_input_validator(struct package *package, struct draft *draft, const char *folder) {
    struct text settings;
    FILE *out = text_open(&settings);
    if (package->game) {
        write_bundle(draft, folder, game_validator);
        fprintf(out, "const char game_name[] = \"%s\";\nconst unsigned most_cases = %" PRIu32 ";\n",
                package->game, package->most_cases);
    } else if (package->format.bytes) {
        write_bundle(draft, folder, format_validator);
        print_format(out, package);
    } else {
        write_bundle(draft, folder, known_validator);
        print_known(out, package->pack);
        WORDS_ADD(&package->notes, "A generator does not say what is valid, so the input validator "
                                   "takes these tests and no other.");
    }
    text_close(out);
    char *path = text_format("%s/settings.c", folder);
    draft_put(draft, path, settings);
    free(path);
    free(settings.bytes);
}
