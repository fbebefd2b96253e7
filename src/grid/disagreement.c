#include "grid/disagreement.h"

#include "base/clock.h"
#include "grid/board_test.h"
#include "grid/shrink.h"

static const double shrink_seconds = 10;
enum { PATIENCE = 20000 }; // a run costs microseconds here

// The first disagreement in an input.
struct fault {
    struct judgement judgement;
    size_t case_count; // up to and with the failing one
};

struct hunt {
    const struct comparison *comparison;
    struct fault best, latest;
};

static bool boards_fail_alike(struct hunt *hunt, const struct input *candidate) {
    const struct game *game = hunt->comparison->game;
    void *workspace = game->workspace_new();
    struct fault fault = {.judgement = {.agreement = AGREED}};
    while (fault.case_count < candidate->count && !is_disagreement(fault.judgement.agreement))
        fault.judgement =
            judge_board(hunt->comparison, workspace, &candidate->boards[fault.case_count++], true);
    game->workspace_free(workspace);
    const enum agreement wanted = hunt->best.judgement.agreement, found = fault.judgement.agreement;
    const bool alike = found == wanted || (wanted == WRONG_VALUE && found == WRONG_WORD);
    if (alike)
        hunt->latest = fault;
    return alike;
}

static bool fails_alike(void *hunt, struct test *candidate) {
    return boards_fail_alike(hunt, boards_of(candidate));
}

static void keep_latest(void *context) {
    struct hunt *hunt = context;
    hunt->best = hunt->latest;
}

// The cases before the last were agreed on.
static struct finding both_outputs(const struct comparison *comparison, const struct input *input,
                                   const struct judgement *last) {
    const struct game *game = comparison->game;
    const bool values = game->has_values && last->agreement != WRONG_WORD;
    struct finding finding = {.input = input_text(game, input)};
    FILE *expected = text_open(&finding.expected), *got = text_open(&finding.got);
    void *workspace = game->workspace_new();
    for (size_t i = 0; i + 1 < input->count; i++) {
        const int32_t answer =
            judge_board(comparison, workspace, &input->boards[i], false).ruling.answer;
        print_answer(expected, game, i + 1, answer, values);
        print_answer(got, game, i + 1, answer, values);
    }
    print_answer(expected, game, input->count, last->ruling.answer, values);
    print_answer(got, game, input->count, last->answer, values);
    game->workspace_free(workspace);
    text_close(expected);
    text_close(got);
    return finding;
}

struct disagreement study_disagreement(const struct comparison *comparison, enum board_set set,
                                       struct judgement first, struct input *input) {
    struct hunt hunt = {.comparison = comparison, .best = {first, 1}};
    struct input alone = {0};
    board_copy(input_add(&alone), &input->boards[input->count - 1]);
    const bool fails_alone = boards_fail_alike(&hunt, &alone);
    const bool repeats = fails_alone || boards_fail_alike(&hunt, input);
    if (fails_alone || !repeats)
        input_copy(input, &alone);
    input_free(&alone);

    bool cut_short = false;
    if (repeats) {
        keep_latest(&hunt);
        struct shrinker shrinker = {fails_alike, keep_latest,
                                    &hunt,       clock_seconds() + shrink_seconds,
                                    PATIENCE,    .best = test_of_boards(comparison->game, input)};
        shrink_boards(&shrinker, comparison->game, set, false);
        cut_short = shrinker.cut_short;
        struct test smallest = shrinker_finish(&shrinker);
        input_copy(input, boards_of(&smallest));
        test_free(&smallest);
    }
    input->count = hunt.best.case_count;
    return (struct disagreement){hunt.best.judgement, repeats || interrupted(), cut_short,
                                 both_outputs(comparison, input, &hunt.best.judgement)};
}
