#include "generator/written.h"

#include "engine/test_names.h"
#include "engine/tokens.h"

#include <stdlib.h>

// From the least likely to be an input to the most.
enum look { LOOKS_LIKE_NOTES, LOOKS_LIKE_OUTPUT, LOOKS_UNKNOWN, LOOKS_LIKE_INPUT };

static enum look look_of(const char *path) {
    static const char *const notes[] = {"ans", "answer", "answers", "expected", "sol",
                                        "log", "debug",  "err",     "seed",     NULL};
    static const char *const data[] = {"data", "test", "tests", "case", NULL};
    const char *ending = strrchr(path, '.');
    if (ending && name_has_word(ending, input_words))
        return LOOKS_LIKE_INPUT;
    if (name_has_word(path, notes))
        return LOOKS_LIKE_NOTES;
    if (name_has_word(path, (const char *[]){"out", "output", "outputs", NULL}) ||
        (ending && strcmp(ending, ".a") == 0))
        return LOOKS_LIKE_OUTPUT;
    return name_has_word(path, input_words) || name_has_word(path, data) ? LOOKS_LIKE_INPUT
                                                                         : LOOKS_UNKNOWN;
}

static bool has_words(struct text text) {
    return strpbrk(text.bytes, "aeiou");
}

void take_written_input(const struct runner *runner, uint32_t seed, struct run *run) {
    struct words all = files_left_by(runner), likeliest = {0};
    enum look best = LOOKS_LIKE_NOTES;
    for (size_t i = 0; i < all.count; i++) {
        const enum look look = look_of(all.items[i]);
        if (look > best)
            words_free(&likeliest);
        best = look > best ? look : best;
        WORDS_ADD(&likeliest, look == best ? all.items[i] : NULL);
    }
    const bool prints = next_token(run->output, (struct token){0}).size > 0;
    if (likeliest.count > 0 && (best > LOOKS_LIKE_NOTES || !prints)) {
        const char *name = likeliest.items[seed % likeliest.count];
        const uint64_t most_bytes = limits_of(runner->program, BUILD_PLAIN).output_bytes;
        const struct text written = file_left_by(runner, name, most_bytes + 1);
        // Some print the input and keep a copy, a log, or its answer in NAME.out.
        const bool prints_input =
            prints &&
            (same_lines(written, run->output) ||
             (has_words(written) && !has_words(run->output) && count_tokens(run->output) > 1) ||
             (best == LOOKS_LIKE_OUTPUT && count_tokens(run->output) > count_tokens(written) &&
              !has_words(run->output)));
        if (prints && !prints_input && best != LOOKS_LIKE_INPUT) {
            run->verdict = VERDICT_WA;
            run->remark = text_format("both prints and writes %s, and either could be the input; "
                                      "let it do one of the two",
                                      name);
        }
        if (run->verdict == VERDICT_AC && !prints_input) {
            free(run->output.bytes);
            run->output = written;
            run->verdict = written.size > most_bytes ? VERDICT_OLE : VERDICT_AC;
        } else {
            free(written.bytes);
        }
    }
    words_free(&all);
    words_free(&likeliest);
}
