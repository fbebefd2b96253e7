#include "grid/problem/batch.h"

#include "base/memory.h"
#include "grid/board_test.h"

#include <assert.h>

// Small, so that the oracles cost less than the program: only the tiniest boards get the game tree.
enum { FIRST_POSITIONS = 1 << 6, BALANCING_TRIES = 6 };

struct batch batch_new(const struct game *game, bool uncapped) {
    return (struct batch){.game = game, .uncapped = uncapped, .workspace = game->workspace_new()};
}

void batch_free(struct batch *batch) {
    batch->game->workspace_free(batch->workspace);
    board_free(&batch->next);
    input_free(&batch->cases);
    free(batch->answers);
}

static bool has_room(const struct batch *batch, size_t cells, size_t marks) {
    const struct game *game = batch->game;
    if (batch->cases.count == game->limits.cases)
        return false;
    return batch->cases.count == 0 || batch->uncapped ||
           (batch->cells + cells <= game->limits.input_cells &&
            batch->marks + marks <= game->limits.input_marks);
}

static bool add_answered(struct batch *batch, const struct board *board) {
    struct ruling ruling = ask_oracles(batch->game, batch->workspace, board, FIRST_POSITIONS, NULL);
    if (!ruling.oracle)
        ruling = ask_oracles(batch->game, batch->workspace, board, QUICK_POSITIONS, NULL);
    if (!ruling.oracle) {
        batch->skipped++;
        return false;
    }
    batch->answers = reserve(batch->answers, &batch->answer_capacity, batch->cases.count + 1,
                             sizeof *batch->answers);
    batch->answers[batch->cases.count] = ruling.answer;
    board_copy(input_add(&batch->cases), board);
    batch->cells += board_cells(board);
    batch->marks += board_marks(board);
    return true;
}

bool batch_add(struct batch *batch, const struct board *board) {
    return has_room(batch, board_cells(board), board_marks(board)) && add_answered(batch, board);
}

void batch_drop_last(struct batch *batch) {
    assert(batch->cases.count > 0);
    const struct board *last = &batch->cases.boards[--batch->cases.count];
    batch->cells -= board_cells(last);
    batch->marks -= board_marks(last);
}

static void print_answers(const struct batch *batch, struct text *expected) {
    FILE *out = text_open(expected);
    for (size_t i = 0; i < batch->cases.count; i++)
        print_answer(out, batch->game, i + 1, batch->answers[i], false);
    text_close(out);
}

static void clear(struct batch *batch) {
    batch->cases.count = batch->cells = batch->marks = batch->skipped = 0;
}

struct test batch_finish(struct batch *batch) {
    struct test test = test_of_boards(batch->game, &batch->cases);
    test.skipped = batch->skipped;
    print_answers(batch, &test.expected);
    clear(batch);
    return test;
}

struct text batch_answer(struct batch *batch, const struct test *test) {
    assert(batch->cases.count == 0);
    struct text answer = {0};
    bool added = true;
    for (size_t i = 0; i < test->cases && added; i++)
        added = add_answered(batch, &boards_of(test)->boards[i]);
    if (added)
        print_answers(batch, &answer);
    clear(batch);
    return answer;
}

static size_t rarest_word(const struct game *game, const struct batch *batch,
                          struct choices *choices) {
    size_t counts[MAX_WORDS] = {0};
    for (size_t i = 0; i < batch->cases.count; i++)
        counts[answer_word(game, batch->answers[i])]++;
    size_t rarest = choose(choices, (uint32_t)game->word_count);
    for (size_t word = 0; word < game->word_count; word++)
        rarest = counts[word] < counts[rarest] ? word : rarest;
    return rarest;
}

static bool add_generated(struct batch *batch, const struct board_request *request, bool balanced,
                          struct choices *choices) {
    const struct game *game = batch->game;
    if (!has_room(batch, (size_t)request->rows * request->cols, 0))
        return false;
    generate_with_word(game, request, balanced ? rarest_word(game, batch, choices) : 0,
                       balanced ? BALANCING_TRIES : 1, batch->workspace, choices, &batch->next);
    return batch_add(batch, &batch->next);
}

void batch_fill(struct batch *batch, const struct board_request *request, size_t count,
                bool balanced, struct choices *choices) {
    enum { MOST_MISFITS = 4 };
    for (size_t misfits = 0; batch->cases.count < count && misfits < MOST_MISFITS;)
        misfits += !add_generated(batch, request, balanced, choices);
}

// A solution that loses count on it gets some other value, so the answer should be the word that
// only one value has.
static void add_record(struct batch *batch, const struct board_request *request,
                       struct choices *choices) {
    enum { RECORD_TRIES = 24 };
    generate_with_word(batch->game, request, 0, batch->game->has_values ? RECORD_TRIES : 1,
                       batch->workspace, choices, &batch->next);
    batch_add(batch, &batch->next);
}

void batch_fill_limits(struct batch *batch, enum board_set set, const struct shape *shape,
                       bool balanced, struct choices *choices) {
    enum { NARROW = 8, MOST_MISFITS = 4 };
    const struct game_limits *limits = &batch->game->limits;
    struct board_request request = {.set = set,
                                    .shape = shape,
                                    .rows = shape->traits & SHAPE_ONE_ROW ? 1 : limits->side,
                                    .cols = shape->traits & SHAPE_ONE_COLUMN ? 1 : limits->side};
    if (shape->traits & SHAPE_RECORD)
        add_record(batch, &request, choices);
    else
        add_generated(batch, &request, false, choices);
    // Few marks, since all that the statement allows would make a file of hundreds of megabytes.
    if (batch->uncapped && !limits->square)
        batch_fill(batch,
                   &(struct board_request){set, batch->game->scattered_shape, limits->side,
                                           .cols = limits->side},
                   limits->cases, false, choices);
    for (size_t misfits = 0; batch->cases.count < limits->cases && misfits < MOST_MISFITS;) {
        const uint32_t other = limits->square ? limits->side : choose_between(choices, 1, NARROW);
        const bool wide = choose_one_in(choices, 2);
        request = (struct board_request){
            .set = set, .rows = wide ? other : limits->side, .cols = wide ? limits->side : other};
        request.shape = choose_one_in(choices, 2) && shape_fits(shape, &request) ? shape : NULL;
        misfits += !add_generated(batch, &request, balanced, choices);
    }
}
