#include "engine/judge.h"

#include "base/memory.h"

#include <assert.h>
#include <stdatomic.h>

enum { TESTLIB_POINTS = 7, KATTIS_ACCEPTS = 42, KATTIS_REJECTS = 43 };

bool failed_an_assertion(const struct run *run) {
    return run->verdict == VERDICT_RE &&
           text_find_any(run->errors, run->program->language->assertion);
}

bool threw(const struct run *run) {
    const char *exception = run->program->language->exception;
    return run->verdict == VERDICT_RE && exception && text_find(run->errors, exception);
}

// Where testlib's score starts, or NULL. The exit status of a partial score is the score itself.
static const char *score_in(enum checker_style style, const struct run *run) {
    static const char partly[] = "partially correct (", points[] = "points ";
    const char *word = text_find(run->errors, partly);
    if (style != CHECKER_TESTLIB || run->report.end != RUN_EXITED)
        return NULL;
    if (word || run->report.code != TESTLIB_POINTS)
        return word ? word + strlen(partly) : NULL;
    word = text_find(run->errors, points);
    return word ? word + strlen(points) : "0";
}

// AC or WA for the output, or else the checker's own failure.
static enum verdict meaning_of(enum checker_style style, const struct run *run) {
    if (failed_an_assertion(run))
        return VERDICT_WA;
    if (run->report.end != RUN_EXITED || threw(run))
        return run->verdict;
    const int status = run->report.code;
    if (style == CHECKER_KATTIS)
        return status == KATTIS_ACCEPTS   ? VERDICT_AC
               : status == KATTIS_REJECTS ? VERDICT_WA
                                          : VERDICT_RE;
    if (status == 0 || score_in(style, run))
        return VERDICT_AC;
    return status == 1 || status == 2 || status == 4 || status == 8 ? VERDICT_WA : VERDICT_RE;
}

// What it has to say ends up in `errors`.
static struct run run_checker(struct judging judging, struct text output, struct text answer) {
    enum { LARGEST_FORKED = 1 << 20, LONGEST_MESSAGE = 1 << 16 };
    const enum checker_style style = judging.judge->style;
    struct words arguments = {0};
    struct run_input given = {.files = {{"input", judging.test->input}, {"answer", answer}},
                              .arguments = &arguments,
                              .may_fork = judging.may_fork &&
                                          judging.test->input.size + output.size < LARGEST_FORKED};
    if (style == CHECKER_KATTIS) {
        WORDS_ADD(&arguments, "input", "answer", "./");
        given.input = output;
    } else {
        WORDS_ADD(&arguments, "input", "output", "answer");
        given.files[2] = (struct named_text){"output", output};
    }
    struct run run = run_program(judging.checker, BUILD_PLAIN,
                                 limits_of(judging.judge->checker, BUILD_PLAIN), &given);
    run.verdict = meaning_of(style, &run);
    if (is_failure(run.verdict) && run.errors.size == 0) {
        free(run.errors.bytes);
        run.errors = style == CHECKER_KATTIS
                         ? file_left_by(judging.checker, "judgemessage.txt", LONGEST_MESSAGE)
                         : text_copy(run.output.bytes, run.output.size);
    }
    words_free(&arguments);
    return run;
}

// A score passes if the answer itself gets no more.
static struct run check(struct judging judging, struct text output, struct text answer) {
    struct run run = run_checker(judging, output, answer);
    const char *score = score_in(judging.judge->style, &run);
    if (!score || same_text(output, answer))
        return run;
    struct run own = run_checker(judging, answer, answer);
    const char *full = score_in(judging.judge->style, &own);
    if (!full || strtod(score, NULL) < strtod(full, NULL))
        run.verdict = VERDICT_WA;
    run_free(&own);
    return run;
}

// The finding should hold the output that the checker was given.
static void blame_checker(struct run *run, struct text output, enum fault fault,
                          struct observation *seen) {
    free(run->output.bytes);
    run->output = text_copy(output.bytes, output.size);
    note_fault(seen, run->verdict == VERDICT_TLE ? FAULT_ANYWHERE : fault, run);
}

void judge_run(struct judging judging, struct run *run, struct observation *seen) {
    assert(run->verdict == VERDICT_AC && seen->answer.bytes);
    if (!judging.judge->checker) {
        if (first_difference(seen->answer, run->output, judging.judge->leniency).found)
            run->verdict = VERDICT_WA;
        return;
    }
    struct run checked = check(judging, run->output, seen->answer);
    if (checked.verdict == VERDICT_WA) {
        run->verdict = VERDICT_WA;
        run->remark = text_copy(checked.errors.bytes, checked.errors.size).bytes;
    } else if (is_failure(checked.verdict)) {
        blame_checker(&checked, run->output, FAULT_HERE, seen);
    }
    run_free(&checked);
}

void clear_checker(struct judging judging, struct observation *seen) {
    struct run run = judging.judge->checker ? check(judging, seen->answer, seen->answer) : NO_RUN;
    if (run.verdict == VERDICT_WA)
        run.remark = text_format("rejects %s, so one of the two is wrong",
                                 seen->is_known_answer ? judging.test->answer_path
                                                       : "the oracle's own answer");
    if (is_failure(run.verdict))
        blame_checker(&run, seen->answer, FAULT_ANYWHERE, seen);
    run_free(&run);
}

enum spoiling { LAST_A_LITTLE, FIRST_A_LITTLE, LAST_A_LOT, SPOILINGS };

// The output keeps its shape, since a checker that only breaks down has rejected nothing.
static struct text spoil(struct text output, enum spoiling spoiling) {
    static const char *const opposites[] = {"YES", "NO", "Yes", "No", "yes", "no"};
    struct token token = next_token(output, (struct token){0});
    for (struct token next;
         spoiling != FIRST_A_LITTLE && (next = next_token(output, token)).size > 0;)
        token = next;
    char *word = text_copy(token.bytes, token.size).bytes;
    struct text spoilt;
    FILE *out = text_open(&spoilt);
    fwrite(output.bytes, 1, (size_t)(token.bytes - output.bytes), out);
    long double number;
    size_t known = 0;
    while (known < COUNT_OF(opposites) && strcmp(word, opposites[known]) != 0)
        known++;
    if (known < COUNT_OF(opposites))
        fputs(opposites[known ^ 1], out);
    else if (token.size < 19 && token_number(token, &number))
        fprintf(out, "%.0Lf",
                spoiling == LAST_A_LOT ? 2 * number + 1000
                : number > 1           ? number - 1
                                       : number + 1);
    else if (token.size > 1 && spoiling != LAST_A_LOT)
        fprintf(out, "%c%s", word[strspn(word, (char[]){*word, 0}) % token.size], word + 1);
    else
        fprintf(out, "%s%s", word, token.size > 0 ? word : "0");
    fputs(token.bytes + token.size, out);
    text_close(out);
    free(word);
    return spoilt;
}

// The first few outputs are all tried, and longer ones too: a short one may show too little.
static bool is_worth_a_trial(struct checker_record *record, struct text output) {
    enum { MOST_TRIALS = 8, LONG_OUTPUT = 1 << 12 };
    if (record->has_rejected && (record->trials >= MOST_TRIALS || output.size > LONG_OUTPUT))
        return false;
    const uint64_t tokens = count_tokens(output);
    if (record->has_rejected && tokens <= record->most_tokens &&
        (tokens < 3 || record->trials >= MOST_TRIALS / 2))
        return false;
    record->trials += record->has_rejected;
    record->most_tokens = MAX(tokens, record->most_tokens);
    return true;
}

void prove_checker(struct judging judging, struct checker_record *record, struct text output,
                   struct observation *seen) {
    if (!judging.judge->checker || !is_worth_a_trial(record, output))
        return;
    for (enum spoiling spoiling = 0; spoiling < SPOILINGS && !seen->fault; spoiling++) {
        const struct text spoilt = spoil(output, spoiling);
        struct run run = check(judging, spoilt, seen->answer);
        if (run.verdict == VERDICT_WA)
            record->has_rejected = true;
        // What is right as an output is right as an answer.
        struct run swapped =
            run.verdict == VERDICT_AC ? run_checker(judging, output, spoilt) : NO_RUN;
        if (swapped.verdict == VERDICT_WA) {
            swapped.remark =
                text_format("accepts a spoilt output, but rejects it as the answer; it seems to "
                            "take its arguments in another order than %s",
                            judging.judge->style == CHECKER_KATTIS ? "INPUT ANSWER FOLDER < OUTPUT"
                                                                   : "INPUT OUTPUT ANSWER");
            blame_checker(&swapped, spoilt, FAULT_ANYWHERE, seen);
        }
        run_free(&swapped);
        run_free(&run);
        free(spoilt.bytes);
    }
}
