#include "harness/check/exam.h"

#include "base/memory.h"
#include "harness/cases.h"

// Small, so that the oracles cost less than the program: only the tiniest boards get the game tree.
enum { FIRST_POSITIONS = 1 << 6, BALANCING_TRIES = 6 };

struct examiner examiner_new(const struct game *game) {
    return (struct examiner){.game = game, .workspace = game->workspace_new()};
}

void examiner_free(struct examiner *examiner) {
    examiner->game->workspace_free(examiner->workspace);
    board_free(&examiner->board);
}

void exam_clear(struct exam *exam) {
    free(exam->input.bytes);
    free(exam->expected.bytes);
    exam->input = exam->expected = (struct text){0};
    exam->cases.count = exam->cells = exam->marks = exam->skipped = 0;
}

void exam_free(struct exam *exam) {
    exam_clear(exam);
    input_free(&exam->cases);
    free(exam->answers);
    *exam = (struct exam){0};
}

static bool has_room(const struct game *game, const struct exam *exam, size_t cells, size_t marks) {
    return exam->cases.count == 0 || (exam->cases.count < game->limits.cases &&
                                      exam->cells + cells <= game->limits.input_cells &&
                                      exam->marks + marks <= game->limits.input_marks);
}

bool exam_add(struct examiner *examiner, struct exam *exam, const struct board *board) {
    const size_t marks = board_marks(board);
    if (!has_room(examiner->game, exam, board_cells(board), marks))
        return false;
    struct ruling ruling =
        ask_oracles(examiner->game, examiner->workspace, board, FIRST_POSITIONS, NULL);
    if (!ruling.oracle)
        ruling = ask_oracles(examiner->game, examiner->workspace, board, QUICK_POSITIONS, NULL);
    if (!ruling.oracle) {
        exam->skipped++;
        return false;
    }
    exam->answers = reserve(exam->answers, &exam->answer_capacity, exam->cases.count + 1,
                            sizeof *exam->answers);
    exam->answers[exam->cases.count] = ruling.answer;
    board_copy(input_add(&exam->cases), board);
    exam->cells += board_cells(board);
    exam->marks += marks;
    return true;
}

void exam_seal(const struct game *game, struct exam *exam) {
    exam->input = input_text(game, &exam->cases);
    FILE *out = text_open(&exam->expected);
    for (size_t i = 0; i < exam->cases.count; i++)
        print_answer(out, game, i + 1, exam->answers[i], false);
    text_close(out);
}

bool exam_of(struct examiner *examiner, struct exam *exam, const struct input *cases) {
    exam_clear(exam);
    for (size_t i = 0; i < cases->count; i++)
        if (!exam_add(examiner, exam, &cases->boards[i]))
            return false;
    exam_seal(examiner->game, exam);
    return true;
}

static size_t rarest_word(const struct game *game, const struct exam *exam,
                          struct choices *choices) {
    size_t counts[MAX_WORDS] = {0};
    for (size_t i = 0; i < exam->cases.count; i++)
        counts[answer_word(game, exam->answers[i])]++;
    size_t rarest = choose(choices, (uint32_t)game->word_count);
    for (size_t word = 0; word < game->word_count; word++)
        rarest = counts[word] < counts[rarest] ? word : rarest;
    return rarest;
}

static bool add_generated(struct examiner *examiner, struct exam *exam,
                          const struct board_request *request, bool balanced,
                          struct choices *choices) {
    const struct game *game = examiner->game;
    if (!has_room(game, exam, (size_t)request->rows * request->cols, 0))
        return false;
    generate_with_word(game, request, balanced ? rarest_word(game, exam, choices) : 0,
                       balanced ? BALANCING_TRIES : 1, examiner->workspace, choices,
                       &examiner->board);
    return exam_add(examiner, exam, &examiner->board);
}

void exam_fill(struct examiner *examiner, struct exam *exam, const struct board_request *request,
               size_t count, bool balanced, struct choices *choices) {
    enum { MOST_MISFITS = 4 };
    for (size_t misfits = 0; exam->cases.count < count && misfits < MOST_MISFITS;)
        misfits += !add_generated(examiner, exam, request, balanced, choices);
}

void exam_fill_limits(struct examiner *examiner, struct exam *exam, enum board_set set,
                      const struct shape *shape, bool balanced, struct choices *choices) {
    enum { NARROW = 8, MOST_MISFITS = 4 };
    const struct game_limits *limits = &examiner->game->limits;
    struct board_request request = {.set = set,
                                    .shape = shape,
                                    .rows = shape->traits & SHAPE_ONE_ROW ? 1 : limits->side,
                                    .cols = shape->traits & SHAPE_ONE_COLUMN ? 1 : limits->side};
    add_generated(examiner, exam, &request, false, choices);
    for (size_t misfits = 0; exam->cases.count < limits->cases && misfits < MOST_MISFITS;) {
        const uint32_t other = limits->square ? limits->side : choose_between(choices, 1, NARROW);
        const bool wide = choose_one_in(choices, 2);
        request = (struct board_request){
            .set = set, .rows = wide ? other : limits->side, .cols = wide ? limits->side : other};
        request.shape = choose_one_in(choices, 2) && shape_fits(shape, &request) ? shape : NULL;
        misfits += !add_generated(examiner, exam, &request, balanced, choices);
    }
}

void regression_boards(const struct game *game, enum board_set set, struct input *boards) {
    struct input stored = {0};
    read_regressions(game, &stored);
    for (const struct board *board = stored.boards; board < stored.boards + stored.count; board++)
        if (MAX(board->rows, board->cols) <= game->limits.side && board_in_set(game, board, set))
            board_copy(input_add(boards), board);
    input_free(&stored);
}

void tiny_boards(const struct game *game, enum board_set set, struct input *boards) {
    const struct game_limits *limits = &game->limits;
    for (uint32_t cells = 1; cells <= limits->tiny_cells; cells++)
        for (uint32_t rows = 1; rows <= limits->tiny_side; rows++) {
            const uint32_t cols = cells / rows;
            if (rows * cols != cells || cols > limits->tiny_side ||
                (limits->square && rows != cols))
                continue;
            for (uint64_t number = 0; number < count_all_boards(game, rows, cols); number++) {
                struct board *board = input_add(boards);
                enumerate_board(game, rows, cols, number, board);
                boards->count -= !board_in_set(game, board, set);
            }
        }
}
