#include "generator/origin.h"

#include "base/files.h"
#include "base/memory.h"
#include "language/cache.h"

#include <inttypes.h>
#include <string.h>

// With the user's own headers or modules, since a mistake may be mended there.
static uint64_t signature_of(const struct program *program) {
    if (!program || !program->name)
        return 0;
    uint64_t signature = file_signature(program->name);
    struct words used = program->is_source && program->language->files_used
                            ? program->language->files_used(program)
                            : (struct words){0};
    for (size_t i = 0; i < used.count; i++)
        signature = scramble(signature) + file_signature(used.items[i]);
    words_free(&used);
    return signature;
}

static uint64_t arguments_hash(const struct generator *generator) {
    uint64_t hash = 0;
    for (size_t i = 0; i < generator->arguments.count; i++)
        hash = scramble(hash) +
               fingerprint(generator->arguments.items[i], strlen(generator->arguments.items[i]));
    return hash;
}

struct text write_origin(const struct generator *generator, const struct program *oracle,
                         const struct test *test) {
    const struct tape *tape = tape_of(test) ? tape_of(test) : &(struct tape){0};
    struct text origin;
    FILE *out = text_open(&origin);
    fprintf(out,
            "oracle %" PRIx64 "\ngenerator %" PRIx64 "\narguments %" PRIx64
            "\nplain %d\nseed %" PRIu32 "\ntape",
            signature_of(oracle), signature_of(generator->program), arguments_hash(generator),
            tape->length == 0, tape->seed);
    for (size_t i = 0; i < tape->length; i++)
        fprintf(out, " %" PRIu64, tape->words[i]);
    fputc('\n', out);
    text_close(out);
    return origin;
}

static char *after(struct text origin, const char *key) {
    const char *found = text_find(origin, key);
    return origin.bytes + (found ? (size_t)(found - origin.bytes) + strlen(key) : origin.size);
}

static bool prints_again(struct generator_runner *runner, struct text origin, struct test *test) {
    struct tape tape = {.seed = (uint32_t)strtoul(after(origin, "seed "), NULL, 10)};
    size_t capacity = 0;
    for (char *at = after(origin, "tape"), *end; tape.length < TAPE_CAPACITY; at = end) {
        const uint64_t word = strtoull(at, &end, 10);
        if (end == at)
            break;
        tape.words = reserve(tape.words, &capacity, tape.length + 1, sizeof *tape.words);
        tape.words[tape.length++] = word;
    }
    // What is drawn past the tape's capacity comes from the seed, so that alone is tried then.
    tape.length %= TAPE_CAPACITY;
    struct test printed = tape.seed ? generate(runner, tape, NULL) : (struct test){0};
    const bool same = printed.cases > 0 && test_hash(&printed) == test_hash(test);
    if (same) { // with its tape
        test_free(test);
        *test = test_take(&printed);
    }
    test_free(&printed);
    free(tape.words);
    return same;
}

// For an input that the generator never printed, or does not print twice. A generator that was
// edited may have been mended, and the input may be one of its mistakes.
static bool is_unchanged(const struct generator *generator, const struct program *oracle,
                         struct text origin) {
    const bool was_given = strtoul(after(origin, "seed "), NULL, 10) == 0;
    const bool is_plain = *after(origin, "plain ") == '1';
    return oracle && strtoull(after(origin, "oracle "), NULL, 16) == signature_of(oracle) &&
           (was_given ||
            ((is_plain || generator->program->on_tape) &&
             strtoull(after(origin, "generator "), NULL, 16) == signature_of(generator->program) &&
             strtoull(after(origin, "arguments "), NULL, 16) == arguments_hash(generator)));
}

bool recall_by_origin(struct generator_runner *runner, const struct program *oracle,
                      const char *stem, struct test *test) {
    char *input_path = text_format("%s.in", stem), *origin_path = text_format("%s.from", stem);
    struct text input, origin;
    bool ours = file_read(origin_path, &origin);
    if (ours) {
        if ((ours = file_read(input_path, &input)))
            *test = test_of_text(input);
        ours = ours && (prints_again(runner, origin, test) ||
                        is_unchanged(runner->generator, oracle, origin));
        free(origin.bytes);
    }
    free(input_path);
    free(origin_path);
    return ours;
}
