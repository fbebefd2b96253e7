#include "generator/generate.h"

#include "base/memory.h"
#include "base/status.h"
#include "engine/tokens.h"

#include <assert.h>
#include <errno.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

// The generator runs elsewhere, so a file that it is given here must be found from there.
static void add_argument(struct words *words, const char *word) {
    char *path =
        strpbrk(word, "./") && strspn(word, "./") < strlen(word) ? realpath(word, NULL) : NULL;
    WORDS_ADD(words, path ? path : word);
    free(path);
}

struct words split_arguments(const char *arguments) {
    struct words words = {0};
    char *word = allocate(strlen(arguments) + 1, 1);
    for (const char *at = arguments; *(at += strspn(at, " \t\n"));) {
        char *end = word, quote = 0;
        for (; *at && (quote || !strchr(" \t\n", *at)); at++)
            if (quote ? *at == quote : *at == '"' || *at == '\'')
                quote = (char)(quote ? 0 : *at);
            else
                *end++ = *at;
        if (quote)
            die(STATUS_BAD_INPUT, "--gen-args: a %c is not closed", quote);
        *end = '\0';
        add_argument(&words, word);
    }
    free(word);
    return words;
}

static struct words arguments_for(const struct generator *generator, uint32_t seed) {
    static const char mark[] = "{seed}";
    struct words words = {0};
    for (size_t i = 0; i < generator->arguments.count; i++) {
        struct text word;
        FILE *out = text_open(&word);
        const char *at = generator->arguments.items[i];
        for (const char *found; (found = strstr(at, mark)); at = found + strlen(mark))
            fprintf(out, "%.*s%u", (int)(found - at), at, seed);
        fputs(at, out);
        text_close(out);
        WORDS_ADD(&words, word.bytes);
        free(word.bytes);
    }
    return words;
}

struct generator_instance generator_open(struct generator *generator) {
    struct generator_instance opened = {
        generator, {.program = generator->program}, .descriptor = memory_file()};
    opened.file = ftruncate(opened.descriptor, sizeof *opened.file) != 0
                      ? MAP_FAILED
                      : mmap(NULL, sizeof *opened.file, PROT_READ | PROT_WRITE, MAP_SHARED,
                             opened.descriptor, 0);
    if (opened.file == MAP_FAILED)
        die(STATUS_NO_VERDICT, "cannot make the generator's tape: %s", strerror(errno));
    opened.instance.variable = opened.variable =
        text_format("REFEREE_TAPE=/proc/%d/fd/%d", (int)getpid(), opened.descriptor);
    return opened;
}

void generator_close(struct generator_instance *instance) {
    runner_close(&instance->instance);
    munmap(instance->file, sizeof *instance->file);
    close(instance->descriptor);
    free(instance->variable);
}

struct test test_of_text(struct text input) {
    uint64_t digits = 0, most_digits = 0;
    for (size_t at = 0; at < input.size; at++) {
        digits = input.bytes[at] >= '0' && input.bytes[at] <= '9' ? digits + 1 : 0;
        most_digits = MAX(most_digits, digits);
    }
    const size_t tokens = count_tokens(input);
    return (struct test){input, .cases = 1, .size = tokens,
                         .extent = {input.size, tokens, most_digits}};
}

static void free_tape(void *tape) {
    free(((struct tape *)tape)->words);
    free(tape);
}

static void keep_tape(struct test *test, const struct tape_file *file, uint32_t seed) {
    struct tape *tape = allocate(1, sizeof *tape);
    tape->seed = seed;
    tape->length = (size_t)MIN(file->draws, TAPE_CAPACITY);
    tape->words = allocate(tape->length + 1, sizeof *tape->words);
    memcpy(tape->words, file->words, tape->length * sizeof *tape->words);
    test->form = tape;
    test->free_form = free_tape;
}

static void raise_to(_Atomic uint64_t *most, uint64_t value) {
    for (uint64_t seen = *most; seen < value && !atomic_compare_exchange_weak(most, &seen, value);)
        continue;
}

static struct run run_on_tape(struct generator_instance *instance, struct tape tape,
                              const struct words *arguments) {
    struct generator *generator = instance->generator;
    struct tape_file *file = instance->file;
    assert(tape.length <= TAPE_CAPACITY);
    struct run_limits limits = limits_of(generator->program, BUILD_PLAIN);
    file->length = tape.length;
    file->most_draws = INT64_MAX;
    file->seed = scramble(tape.seed);
    if (tape.length > 0) {
        memcpy(file->words, tape.words, tape.length * sizeof *tape.words);
        file->most_draws = tape.length + 50000 + 20 * generator->most_draws;
        limits.cpu_seconds =
            MIN(limits.cpu_seconds, 0.5 + (double)generator->most_milliseconds / 100);
    }
    const struct run run = run_program(&instance->instance, BUILD_PLAIN, limits,
                                       &(struct run_input){.arguments = arguments,
                                                           .may_write_file = true,
                                                           .may_fork = true,
                                                           .counter = &file->draws});
    if (tape.length == 0) {
        raise_to(&generator->most_draws, file->draws);
        raise_to(&generator->most_milliseconds, (uint64_t)(run.report.cpu_seconds * 1000));
    }
    return run;
}

struct test generate(struct generator_instance *instance, struct tape tape, struct run *fault) {
    struct words arguments = arguments_for(instance->generator, tape.seed);
    struct run run = run_on_tape(instance, tape, &arguments);
    struct test test = {0};
    if (run.verdict == VERDICT_AC && next_token(run.output, (struct token){0}).size > 0) {
        test = test_of_text(run.output);
        run.output = (struct text){0};
        keep_tape(&test, instance->file, tape.seed);
    } else if (is_failure(run.verdict) && tape.length == 0 && fault) {
        FILE *out = text_open(&test.input);
        words_print(out, &arguments);
        fputc('\n', out);
        text_close(out);
        keep_tape(&test, instance->file, tape.seed);
        *fault = run_take(&run);
    }
    run_free(&run);
    words_free(&arguments);
    return test;
}
