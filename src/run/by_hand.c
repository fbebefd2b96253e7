#include "run/by_hand.h"

#include "base/escape.h"
#include "base/memory.h"
#include "run/build.h"

static void print_java_command(FILE *out, const struct program *program, const char *folder) {
    char *copy = text_format("%s/%s", folder, program->java_file);
    struct words steps[4] = {{0}};
    WORDS_ADD(&steps[0], "mkdir", "-p", folder);
    WORDS_ADD(&steps[1], "cp", "--", program->name, copy);
    WORDS_ADD(&steps[2], "javac", "-d", folder, copy);
    WORDS_ADD(&steps[3], "java", "-DONLINE_JUDGE=true", "-cp", folder, program->by_hand.items[0]);
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        fputs(i ? " && " : "", out);
        words_print(out, &steps[i]);
        words_free(&steps[i]);
    }
    free(copy);
}

void program_print_command(FILE *out, const struct program *program, enum build build,
                           const char *output) {
    if (program->java_file) {
        print_java_command(out, program, output);
        return;
    }
    if (!is_native_source(program)) {
        words_print(out, &program->by_hand);
        return;
    }
    if (program->formats_rewritten) {
        fputs("sed s/%I64/%ll/g < ", out);
        escape_shell_word(out, program->name);
        fputs(" | ", out);
    }
    struct words command = native_compiler(program, build);
    add_native_arguments(&command, program, program->formats_rewritten ? "-" : program->source,
                         output);
    words_print(out, &command);
    words_free(&command);
    fputs(" && ", out);
    escape_shell_word(out, output);
}
