// Builds a C or C++ generator so that it draws from the tape, without a change to its file.
#include "base/files.h"
#include "base/memory.h"
#include "language/compile.h"
#include "run/scratch.h"

extern const struct text shim_tape_c, shim_tape_hpp, shim_windows_h;

// Puts code at the start of the function with this signature.
static void prepend(struct text *header, const char *signature, const char *code) {
    const char *found = strstr(header->bytes, signature),
               *brace = found ? strchr(found, '{') : NULL;
    if (!brace)
        return;
    char *start = text_copy(found, (size_t)(brace + 1 - found)).bytes;
    char *changed =
        text_format("%s referee_note(seed = seed * multiplier + addend); %s", start, code);
    replace_all(header, start, changed);
    free(changed);
    free(start);
}

// testlib's generator is private to its header. A changed copy is read first, and the include guard
// then keeps the user's own out.
static void add_changed_testlib(struct words *flags, const char *original, const char *folder) {
    struct text header = read_source(original);
    replace_all(&header, "#define _TESTLIB_H_",
                "extern \"C\" unsigned long long referee_draw(unsigned long long);\n"
                "extern \"C\" void referee_note(unsigned long long);\n#define _TESTLIB_H_");
    prepend(&header, "long long nextBits(int bits)",
            "if (bits < 64) return referee_draw((1ULL << bits) - 1);");
    prepend(&header, " int next(int n)", "if (n > 0) return (int)referee_draw(n - 1);");
    prepend(&header, " long long next(long long n)", "if (n > 0) return referee_draw(n - 1);");
    char *copy = scratch_file(folder, "referee_testlib.h", header);
    WORDS_ADD(flags, "-include", copy);
    free(copy);
    free(header.bytes);
}

static void add_tape(struct words *flags, const struct program *program, const char *folder) {
    char *object = compile_shim(shim_tape_c, program->language, "-c");
    if (object && program->language == &cxx_language) {
        free(scratch_file(folder, "random", shim_tape_hpp));
        struct words headers = program_mentions(program, (const char *[]){"testlib.h", NULL})
                                   ? program->language->files_used(program)
                                   : (struct words){0};
        for (size_t i = 0; i < headers.count; i++)
            if (strcmp(file_name(headers.items[i]), "testlib.h") == 0 && is_file(headers.items[i]))
                add_changed_testlib(flags, headers.items[i], folder);
        words_free(&headers);
    }
    WORDS_ADD(flags, object);
    free(object);
}

struct words generator_flags(const struct program *program, const char *folder) {
    static const char *const windows[] = {"windows.h", "Windows.h", "process.h",
                                          "conio.h",   "_ftime",    NULL};
    struct words flags = {0};
    WORDS_ADD(&flags, "-I", folder);
    if (program_mentions(program, windows)) {
        for (size_t i = 0; strchr(windows[i], '.'); i++)
            free(scratch_file(folder, windows[i], shim_windows_h));
        WORDS_ADD(&flags, "-D_timeb=timeb", "-D_ftime=ftime", "-D_ftime_s=ftime");
    }
    if (program->on_tape)
        add_tape(&flags, program, folder);
    return flags;
}
