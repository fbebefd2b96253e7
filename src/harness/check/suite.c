#include "harness/check/suite.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/status.h"
#include "harness/cases.h"

enum { SAMPLE_CASES = 3, SMALL_CELLS = 8 * 8, MEDIUM_CELLS = 65 * 65, EDGE_FILES = 2 };

struct maker {
    struct suite *suite;
    struct examiner examiner;
    struct exam exam;
    struct choices choices;
};

static void validate(const struct game *game, struct text input) {
    struct scanner scanner;
    scanner_from_memory(&scanner, input.bytes, input.size, SIZE_MAX);
    struct case_reader reader = {.game = game, .scanner = &scanner, .syntax = SYNTAX_STRICT};
    struct board board = {0};
    while (read_case(&reader, &board))
        continue;
    if (scanner.error)
        die(STATUS_NO_VERDICT, "a generated test is not valid: %s", scanner.error);
    board_free(&board);
    scanner_close(&scanner);
}

void suite_add(struct suite *suite, const struct game *game, struct exam *exam, const char *about) {
    validate(game, exam->input);
    suite->tests = reserve(suite->tests, &suite->capacity, suite->count + 1, sizeof *suite->tests);
    suite->tests[suite->count++] =
        (struct test){text_format("%s", about), exam->input, exam->expected, exam->cases.count};
    suite->bytes += exam->input.size + exam->expected.size;
    exam->input = exam->expected = (struct text){0};
    exam_clear(exam);
}

void suite_free(struct suite *suite) {
    for (size_t i = 0; i < suite->count; i++) {
        free(suite->tests[i].about);
        free(suite->tests[i].input.bytes);
        free(suite->tests[i].expected.bytes);
    }
    free(suite->tests);
}

static bool has_one_word(const struct game *game, const struct exam *exam) {
    for (size_t i = 1; i < exam->cases.count; i++)
        if (answer_word(game, exam->answers[i]) != answer_word(game, exam->answers[0]))
            return false;
    return true;
}

// Some shapes always have the same answer. Their last case gives way until one differs.
static void finish_test(struct maker *maker, const char *kind, const char *shape) {
    const struct game *game = maker->examiner.game;
    const struct board_request small = {
        .set = BOARDS_CONTEST, .growth = 50, .max_cells = SMALL_CELLS};
    struct exam *exam = &maker->exam;
    while (has_one_word(game, exam)) {
        if (exam->cases.count > 1) {
            const struct board *last = &exam->cases.boards[--exam->cases.count];
            exam->cells -= board_cells(last);
            exam->marks -= board_marks(last);
        }
        exam_fill(&maker->examiner, exam, &small, exam->cases.count + 1, true, &maker->choices);
    }
    exam_seal(game, exam);
    char *about = text_format("%s%s", kind, shape);
    suite_add(maker->suite, game, exam, about);
    free(about);
}

static void add_fixed(struct maker *maker, struct input *boards, size_t most_files,
                      const char *kind) {
    for (size_t next = 0, files = 0; next < boards->count && files < most_files; files++) {
        while (next < boards->count &&
               exam_add(&maker->examiner, &maker->exam, &boards->boards[next]))
            next++;
        finish_test(maker, kind, "");
    }
    input_free(boards);
}

static void add_drawn(struct maker *maker, const struct shape *shape, size_t cells, size_t cases,
                      const char *kind) {
    const struct board_request request = {
        .set = BOARDS_CONTEST, .shape = shape, .growth = 90, .max_cells = cells};
    exam_fill(&maker->examiner, &maker->exam, &request, cases, true, &maker->choices);
    finish_test(maker, kind, shape ? shape->name : "");
}

void suite_generate(struct suite *suite, const struct game *game, uint64_t seed) {
    struct maker maker = {suite, examiner_new(game), .choices = choices_seeded(seed, 0)};
    const struct board_request contest = {.set = BOARDS_CONTEST};
    add_drawn(&maker, &game->shapes[0], 16, SAMPLE_CASES, "sample, ");
    struct input boards = {0};
    tiny_boards(game, BOARDS_CONTEST, &boards);
    add_fixed(&maker, &boards, EDGE_FILES, "smallest boards");
    regression_boards(game, BOARDS_CONTEST, &boards);
    add_fixed(&maker, &boards, SIZE_MAX, "known traps");
    for (size_t i = 0; i < EDGE_FILES; i++)
        add_drawn(&maker, NULL, SMALL_CELLS, game->limits.cases, "small, all shapes");
    for (size_t i = 0; i < game->shape_count; i++)
        if (shape_fits(&game->shapes[i], &contest))
            add_drawn(&maker, &game->shapes[i], MEDIUM_CELLS, game->limits.cases, "mixed sizes, ");
    for (size_t i = 0; i < game->shape_count && !interrupted(); i++)
        if (shape_fits(&game->shapes[i], &contest)) {
            exam_fill_limits(&maker.examiner, &maker.exam, BOARDS_CONTEST, &game->shapes[i], true,
                             &maker.choices);
            finish_test(&maker, "at the limits, ", game->shapes[i].name);
        }
    exam_free(&maker.exam);
    examiner_free(&maker.examiner);
}
