#include "run/by_hand.h"

#include "base/escape.h"
#include "base/memory.h"
#include "run/build.h"

static void print_java_command(FILE *out, const struct program *program, const char *folder) {
    char *copy = text_format("%s/%s", folder, program->java_file);
    struct words steps[5] = {{0}};
    WORDS_ADD(&steps[0], "mkdir", "-p", folder);
    WORDS_ADD(&steps[1], "cp", "-f", "--", program->name, copy);
    if (program->has_byte_order_mark)
        WORDS_ADD(&steps[2], "sed", "-i", "1s/^\\xef\\xbb\\xbf//", copy);
    WORDS_ADD(&steps[3], "javac");
    words_add_all(&steps[3], (const char *const *)program->flags.items);
    WORDS_ADD(&steps[3], "-cp", folder, "-d", folder, copy);
    const struct words *java = &program->by_hand;
    for (size_t i = 0; i + 1 < java->count; i++)
        WORDS_ADD(&steps[4], java->items[i]);
    WORDS_ADD(&steps[4], "-cp", folder, java->items[java->count - 1]);
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        fputs(i > 0 && steps[i].count > 0 ? " && " : "", out);
        words_print(out, &steps[i]);
        words_free(&steps[i]);
    }
    free(copy);
}

static void print_native_command(FILE *out, const struct program *program, enum build build,
                                 const char *output) {
    if (program->formats_rewritten) {
        fputs("sed s/%I64/%ll/g < ", out);
        escape_shell_word(out, program->name);
        fputs(" | ", out);
    }
    struct words command = native_compiler(program->language, build);
    add_native_arguments(&command, program, program->formats_rewritten ? "-" : program->source,
                         output);
    words_print(out, &command);
    words_free(&command);
    fputs(" && ", out);
    escape_shell_word(out, output);
}

void program_print_command(FILE *out, const struct program *program, enum build build,
                           const char *stem) {
    // Java's is a folder, so the two may not share a name.
    char *output =
        text_format("%s%s%s", *stem == '-' ? "./" : "", stem, program->java_file ? ".bin" : ".exe");
    if (program->java_file)
        print_java_command(out, program, output);
    else if (is_native_source(program))
        print_native_command(out, program, build, output);
    else
        words_print(out, &program->by_hand);
    free(output);
}
