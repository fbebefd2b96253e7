#include "generator/origin.h"

#include "base/files.h"
#include "base/memory.h"
#include "run/cache.h"

#include <inttypes.h>
#include <string.h>

static uint64_t signature_of(const struct program *oracle) {
    return oracle ? file_signature(oracle->name) : 0;
}

struct text write_origin(const struct generator *generator, const struct program *oracle,
                         const struct test *test) {
    const struct tape *tape = tape_of(test) ? tape_of(test) : &(struct tape){0};
    struct text origin;
    FILE *out = text_open(&origin);
    fprintf(out, "oracle %" PRIx64 "\nplain %d\nseed %" PRIu32 "\ntape", signature_of(oracle),
            generator->plain_random || tape->length == 0, tape->seed);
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

static bool prints_again(struct generator_instance *instance, struct text origin,
                         const struct test *test) {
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
    struct test printed = tape.seed ? generate(instance, tape, NULL) : (struct test){0};
    const bool same = printed.cases > 0 && test_hash(&printed) == test_hash(test);
    test_free(&printed);
    free(tape.words);
    return same;
}

bool recall_by_origin(struct generator_instance *instance, const struct program *oracle,
                      const char *stem, struct test *test) {
    char *input_path = text_format("%s.in", stem), *origin_path = text_format("%s.from", stem);
    struct text input, origin;
    bool ours = file_read(origin_path, &origin);
    if (ours) {
        if ((ours = file_read(input_path, &input)))
            *test = test_of_text(input);
        ours = ours && (*after(origin, "plain ") == '1' || !instance->generator->plain_random) &&
               ((oracle && strtoull(after(origin, "oracle "), NULL, 16) == signature_of(oracle)) ||
                prints_again(instance, origin, test));
        free(origin.bytes);
    }
    free(input_path);
    free(origin_path);
    return ours;
}
