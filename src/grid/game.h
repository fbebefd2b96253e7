// All that the rest of the program knows about a game.
#pragma once

#include "base/budget.h"
#include "base/choices.h"
#include "base/cpu.h"
#include "base/scanner.h"
#include "base/text.h"
#include "grid/board.h"

#include <stdio.h>

// An answer is an index into the game's words or, in a game with values, any value: those past the
// last word mean the last word.
enum { UNDECIDED = -1, MAX_WORDS = 3, MAX_SOLVERS = 4 };

enum board_set { BOARDS_CONTEST, BOARDS_ALL };

enum goal {
    GOAL_VALUE,
    GOAL_WINNER,           // any answer with the right word will do
    GOAL_WINNER_BY_SEARCH, // the same, by the path that otherwise only hard boards take
};

struct question {
    enum goal goal;
    enum kernel kernel;
    struct budget budget;
};

enum solver_kind {
    SOLVER_ORACLE,
    SOLVER_EDITORIAL,
    SOLVER_FAST, // has kernels, and must answer whatever an oracle answers
};

struct solver {
    const char *name;
    enum solver_kind kind;
    int32_t (*solve)(void *workspace, const struct board *board, const struct question *question);
};

enum shape_trait {
    SHAPE_ONE_ROW = 1,
    SHAPE_ONE_COLUMN = 2,
    SHAPE_NO_MARKS = 4,
    SHAPE_ALL_MARKS = 8,
    SHAPE_BREAKS_PROMISE = 16,
    // At full size it takes some count, by which a solution may size an array, as high as we know
    // how. It has no weight: it is drawn at the limits and on request.
    SHAPE_RECORD = 32,
};

struct shape {
    const char *name;
    void (*draw)(struct board *empty_board, struct choices *choices);
    uint32_t weight;
    unsigned traits; // a sum of enum shape_trait
};

enum { ANY_COUNT = -1 };

// The statement's limits, and those that the project adds for other people's programs.
struct game_limits {
    uint32_t cases, side;
    bool square;
    double seconds;
    uint32_t megabytes;
    size_t input_cells, input_marks; // in one input: a quarter of the time for a textbook solution
    uint32_t tiny_side, tiny_cells;  // `check` tries every board up to this size
    uint32_t side_past_contest;      // the largest side drawn unasked for all boards
};

struct explanation {
    FILE *text;
    FILE *svg; // or NULL
    bool colour;
    struct budget budget;
};

struct game {
    const char *name;
    const char *mark_name; // "mine", "stone"
    bool counts_marks;     // a user may ask for an exact number of them
    struct board_format format;
    struct game_limits limits;

    const char *words[MAX_WORDS];
    size_t word_count;
    bool has_values;         // an answer is a Sprague-Grundy value, which says more than its word
    bool first_word_is_rare; // on random boards, so the generator gives it a second chance
    bool numbers_cases;      // answers start with "Case #i: "

    // The oracles first, the most naive leading; then the editorial method; then the default.
    const struct solver *solvers;
    size_t solver_count;
    bool has_winner_paths;        // the default solver goes other ways if only the winner is wanted
    bool editorial_needs_promise; // the editorial method is right on contest boards only
    void *(*workspace_new)(void);
    void (*workspace_free)(void *workspace);

    // One case of the judge's format. `validate` is the strict reader.
    bool (*read)(struct scanner *scanner, struct board *board);
    bool (*validate)(struct scanner *scanner, struct board *board);
    void (*print)(FILE *out, const struct board *board);
    // For each cell content, the characters that stand for it in a sketch.
    const char *sketch_letters[BOARD_MAX_MARKS + 1];

    const struct shape *shapes;
    size_t shape_count;
    const struct shape *uniform_shape;
    const struct shape *scattered_shape;           // a few marks, placed by their coordinates
    bool (*is_contest)(const struct board *board); // apart from its size
    // Changes the board as little as it can, to be in `set` and have `marks` marks (or ANY_COUNT).
    void (*conform)(struct board *board, enum board_set set, int64_t marks,
                    struct choices *choices);

    void (*draw)(FILE *out, const struct board *board, bool colour);
    bool (*fits_terminal)(const struct board *board); // else `draw` gives a summary
    // Returns the answer, or UNDECIDED.
    int32_t (*explain)(const struct board *board, const struct explanation *explanation);

    const struct text *regressions; // input files, one after another
};

static inline size_t answer_word(const struct game *game, int32_t answer) {
    return (size_t)answer < game->word_count ? (size_t)answer : game->word_count - 1;
}

static inline const struct solver *default_solver(const struct game *game) {
    return &game->solvers[game->solver_count - 1];
}

static inline const struct solver *editorial_solver(const struct game *game) {
    return default_solver(game) - 1;
}

// One line of the judge's output; with `values`, the value in place of the word.
void print_answer(FILE *out, const struct game *game, uint64_t case_number, int32_t answer,
                  bool values);

// The whole input file, in new memory.
struct text input_text(const struct game *game, const struct input *input);

// One case, in new memory.
struct text board_text(const struct game *game, const struct board *board);

struct parsed {
    bool whole;                   // the text is one case and no more
    uint64_t numbers_read_singly; // not by the kernel
};

struct parsed parse_board(const struct game *game, struct text text, enum kernel kernel,
                          struct board *board);

// Whether the board keeps the statement's limits and promise, if the set asks for that.
bool board_in_set(const struct game *game, const struct board *board, enum board_set set);

// Positions that an oracle may search: on a generated board, and on one that somebody chose.
enum { QUICK_POSITIONS = 1 << 14, THOROUGH_POSITIONS = 1 << 22 };

struct ruling {
    const struct solver *oracle; // NULL if none could reach the board
    int32_t answer;
};

// Asks each oracle but `except` in turn, the most naive first.
struct ruling ask_oracles(const struct game *game, void *workspace, const struct board *board,
                          uint64_t positions, const struct solver *except);
