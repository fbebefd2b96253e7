// Nothing is optimised, so that each condition of the source stays a branch that the fuzzer sees.
#include "engine/guided_build.h"

#include "base/error.h"
#include "language/native.h"
#include "language/tool.h"
#include "run/scratch.h"

#include <stdlib.h>

extern const struct text shim_fuzzed_c;

// Frees the command. If a step that is `needed` fails, this gives up.
static bool run_step(struct words *command, bool needed) {
    static const char *const variables[] = {"AFL_QUIET=1", "AFL_DONT_OPTIMIZE=1",
                                            "AFL_LLVM_CMPLOG=1", NULL};
    struct tool_result result = tool_run(command, variables);
    if (needed && !result.succeeded)
        give_up_quoting(STATUS_NO_VERDICT, from_first_error(result.errors),
                        "%s cannot build the program for --guided:", command->items[0]);
    tool_result_free(&result);
    words_free(command);
    return result.succeeded;
}

static bool build_by_afl(const struct program *program, const char *shim, const char *target) {
    struct words command = {0};
    WORDS_ADD(&command, program->language->compiler->afl_command, "-O0", "-w", "-Wno-narrowing",
              "-Wno-register", "-Wno-reserved-user-defined-literal", shim);
    // clang 14 starts from an older standard than gcc 12.
    if (program->language == &cxx_language)
        WORDS_ADD(&command, "-std=gnu++17");
    add_native_arguments(&command, program, program->source, target);
    return run_step(&command, false);
}

// clang refuses much that gcc takes, such as main() with no type. The compiler that has built the
// source once can report blocks and comparisons too, if less precisely; the shim takes them.
static void build_by_own_compiler(const struct program *program, const char *shim,
                                  const char *target) {
    char *object = text_format("%s.o", target);
    struct words command = native_compiler(program->language, BUILD_PLAIN);
    add_native_arguments(&command, program, program->source, object);
    WORDS_ADD(&command, "-c", "-w", "-O0", "-fPIE", "-fsanitize-coverage=trace-pc,trace-cmp");
    run_step(&command, true);
    WORDS_ADD(&command, program->language->compiler->afl_command, shim, object, "-o", target,
              "-lm");
    run_step(&command, true);
    free(object);
}

char *build_for_fuzzer(const struct program *program) {
    char *folder = scratch_folder(), *source = scratch_file(folder, "shim.c", shim_fuzzed_c);
    char *shim = text_format("%s/shim.o", folder), *target = text_format("%s/target", folder);
    struct words command = {0};
    // Not instrumented itself, since it rewrites the coverage map.
    WORDS_ADD(&command, "clang", "-O2", "-fPIC", "-c", source, "-o", shim);
    run_step(&command, true);
    if (!build_by_afl(program, shim, target))
        build_by_own_compiler(program, shim, target);
    free(shim);
    free(source);
    free(folder);
    return target;
}
