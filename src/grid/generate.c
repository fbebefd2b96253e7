#include "grid/generate.h"

#include "base/memory.h"

#include <inttypes.h>

// No smaller board has two regions that touch one cell from opposite sides.
enum { BROKEN_PROMISE_SIDE = 3 };

static uint32_t largest_side(const struct game *game, enum board_set set) {
    return set == BOARDS_CONTEST ? game->limits.side : BOARD_MAX_SIDE;
}

bool request_is_narrow(const struct board_request *request) {
    return request->shape || request->rows || request->has_marks || request->has_density;
}

static const char *shape_problem(const struct shape *shape, const struct board_request *request) {
    const bool counted = request->has_marks || request->has_density;
    const bool none = request->has_marks ? request->marks == 0 : request->density == 0;
    const bool all = request->has_marks ? request->marks == (uint64_t)request->rows * request->cols
                                        : request->density == 1;
    if (shape->traits & SHAPE_BREAKS_PROMISE && request->set == BOARDS_CONTEST)
        return "breaks the statement's promise; add --boards all";
    if (shape->traits & SHAPE_BREAKS_PROMISE && request->rows &&
        MIN(request->rows, request->cols) < BROKEN_PROMISE_SIDE)
        return "needs a board of at least 3x3";
    if (shape->traits & SHAPE_ONE_ROW && request->rows > 1)
        return "has one row; give --size 1xC";
    if (shape->traits & SHAPE_ONE_COLUMN && request->cols > 1)
        return "has one column; give --size Rx1";
    if (shape->traits & SHAPE_NO_MARKS && counted && !none)
        return "leaves every cell empty";
    if (shape->traits & SHAPE_ALL_MARKS && counted && (!all || none))
        return "fills every cell";
    return NULL;
}

bool shape_fits(const struct shape *shape, const struct board_request *request) {
    return !shape_problem(shape, request);
}

char *request_problem(const struct game *game, const struct board_request *request) {
    const uint32_t side = largest_side(game, request->set);
    const char *problem = request->shape ? shape_problem(request->shape, request) : NULL;
    if (problem)
        return text_format("the shape '%s' %s", request->shape->name, problem);
    if (game->limits.square && request->rows != request->cols)
        return text_format("a %s board is square; give --size N", game->name);
    if (MAX(request->rows, request->cols) > side)
        return text_format("a contest board has at most %u cells a side; add --boards all", side);
    if (request->has_marks && request->has_density)
        return text_format("give --mines or --density, not both");
    const bool thin = request->shape && request->shape->traits & (SHAPE_ONE_ROW | SHAPE_ONE_COLUMN);
    const uint64_t room = request->rows ? (uint64_t)request->rows * request->cols
                                        : (uint64_t)side * (thin ? 1 : side);
    if (request->has_marks && request->marks > room)
        return text_format("%" PRIu64 " %ss do not fit in %" PRIu64 " cell%s", request->marks,
                           game->mark_name, room, plural(room));
    return NULL;
}

static const struct shape *choose_shape(const struct game *game,
                                        const struct board_request *request,
                                        struct choices *choices) {
    if (request->shape)
        return request->shape;
    if (request->has_marks || request->has_density)
        return game->uniform_shape;
    uint32_t total = 0;
    for (size_t i = 0; i < game->shape_count; i++)
        total += shape_fits(&game->shapes[i], request) ? game->shapes[i].weight : 0;
    uint32_t ticket = choose(choices, total);
    for (const struct shape *shape = game->shapes;; shape++) {
        if (!shape_fits(shape, request))
            continue;
        if (ticket < shape->weight)
            return shape;
        ticket -= shape->weight;
    }
}

static size_t choose_ceiling(const struct board_request *request, struct choices *choices) {
    static const size_t tiers[] = {12,        36,        144,       40 * 40,    65 * 65,
                                   129 * 129, 257 * 257, 513 * 513, 1000 * 1000};
    size_t tier = 0;
    while (tier + 1 < COUNT_OF(tiers) && choose(choices, 100) + request->growth >= 100)
        tier++;
    return request->max_cells ? MIN(tiers[tier], request->max_cells) : tiers[tier];
}

static uint32_t square_root(size_t number) {
    uint32_t root = 0;
    for (uint32_t step = 1U << 15; step > 0; step /= 2)
        root += (size_t)(root + step) * (root + step) <= number ? step : 0;
    return root;
}

// Bugs gather at the ends of words and vectors, and at the limits.
static uint32_t choose_side(struct choices *choices, uint32_t most) {
    static const uint32_t edges[] = {1, 2, 63, 64, 65, 127, 128, 129, 255, 256, 257, 511, 512, 513};
    uint32_t within = 0;
    while (within < COUNT_OF(edges) && edges[within] <= most)
        within++;
    switch (choose(choices, within > 2 ? 6 : 4)) {
    case 0:
        return choose_between(choices, 1, most);
    case 1:
        return most;
    case 2:
    case 3:
        return most - choose(choices, (most + 1) / 2);
    default:
        return edges[within - 1 - choose(choices, choose_one_in(choices, 2) ? within : 3)];
    }
}

struct size {
    uint32_t rows, cols;
};

static struct size choose_size(const struct game *game, const struct board_request *request,
                               const struct shape *shape, struct choices *choices) {
    const uint32_t side = request->set == BOARDS_CONTEST || request->within_limits
                              ? game->limits.side
                              : game->limits.side_past_contest;
    const size_t cells = choose_ceiling(request, choices);
    const bool thin = shape->traits & (SHAPE_ONE_ROW | SHAPE_ONE_COLUMN);
    uint32_t rows = thin ? 1 : choose_side(choices, MIN(side, square_root(cells)));
    uint32_t cols = game->limits.square
                        ? rows
                        : choose_side(choices, (uint32_t)MIN(side, cells / MAX(rows, 1)));
    if (shape->traits & SHAPE_BREAKS_PROMISE && MIN(rows, cols) < BROKEN_PROMISE_SIDE) {
        rows = BROKEN_PROMISE_SIDE;
        cols = (uint32_t)MAX(BROKEN_PROMISE_SIDE, MIN(cols, cells / rows));
    }
    while (request->has_marks && (uint64_t)rows * cols < request->marks) {
        const bool wider = thin || cols <= rows;
        cols += wider;
        rows += !wider || game->limits.square;
    }
    const bool turn = thin ? shape->traits & SHAPE_ONE_COLUMN : choose_one_in(choices, 2);
    return turn ? (struct size){cols, rows} : (struct size){rows, cols};
}

static int64_t marks_wanted(const struct board_request *request, const struct shape *shape,
                            size_t cells) {
    if (request->has_marks)
        return (int64_t)request->marks;
    if (request->has_density)
        return (int64_t)(2 * request->density * (double)cells + 1) / 2;
    return shape->traits & SHAPE_ALL_MARKS ? (int64_t)cells : ANY_COUNT;
}

void generate_board(const struct game *game, const struct board_request *request,
                    struct choices *choices, struct board *board) {
    const struct shape *shape = choose_shape(game, request, choices);
    const struct size size = request->rows ? (struct size){request->rows, request->cols}
                                           : choose_size(game, request, shape, choices);
    board_reset(board, game->format, size.rows, size.cols);
    const int64_t marks = marks_wanted(request, shape, board_cells(board));
    if (marks == ANY_COUNT || shape != game->uniform_shape)
        shape->draw(board, choices);
    game->conform(board, request->set, marks, choices);
    board->listing = choose(choices, 256);
}

// By the editorial method: it is right often enough, and has no memo that could sway a seed.
static size_t likely_word(const struct game *game, void *workspace, const struct board *board) {
    return answer_word(game,
                       editorial_solver(game)->solve(workspace, board, &(struct question){0}));
}

void generate_with_word(const struct game *game, const struct board_request *request, size_t word,
                        unsigned tries, void *workspace, struct choices *choices,
                        struct board *board) {
    do
        generate_board(game, request, choices, board);
    while (--tries > 0 && likely_word(game, workspace, board) != word);
}

// Value 0 is one of four common values, so a second chance makes it about half.
void generate_balanced(const struct game *game, const struct board_request *request,
                       size_t most_cells, void *workspace, struct choices *choices,
                       struct board *board) {
    generate_board(game, request, choices, board);
    if (game->first_word_is_rare && !request->has_marks && !request->has_density &&
        board_cells(board) <= most_cells && likely_word(game, workspace, board) != 0)
        generate_board(game, request, choices, board);
}

uint64_t count_all_boards(const struct game *game, uint32_t rows, uint32_t cols) {
    const uint64_t contents = game->format.marks + 1U;
    uint64_t count = 1;
    for (size_t cell = 0; cell < (size_t)rows * cols; cell++, count *= contents)
        if (count > INT64_MAX / contents)
            return 0;
    return count;
}

void enumerate_board(const struct game *game, uint32_t rows, uint32_t cols, uint64_t number,
                     struct board *board) {
    board_reset(board, game->format, rows, cols);
    const bool binary = game->format.marks == 1; // a constant divisor is far cheaper
    for (size_t row = 0; row < rows; row++)
        for (size_t col = 0; col < cols; col++, number = binary ? number / 2 : number / 3)
            board_set(board, row, col, (uint8_t)(binary ? number % 2 : number % 3));
}

void sprinkle(struct board *board, uint32_t chance, struct choices *choices) {
    // A fuzzer pays a byte for each cell of a small board, and so can steer each.
    enum { MOST_STEERED = 400 };
    struct choices endless = choices_fork(choices);
    struct choices *source = board_cells(board) > MOST_STEERED ? &endless : choices;
    for (size_t row = 0; row < board->rows; row++)
        for (size_t col = 0; col < board->cols; col++) {
            const uint32_t roll = choose(source, 256);
            const uint8_t mark = (uint8_t)(1 + (roll & 1 & (board->format.marks - 1U)));
            board_set(board, row, col, roll > 0 && roll + chance >= 256 ? mark : 0);
        }
}

void walk_spiral(struct board *board, int64_t height, int64_t width, int64_t pitch,
                 void (*visit)(struct board *board, int64_t row, int64_t col)) {
    int64_t row = 0, col = 0, down = 0, right = 1;
    int64_t legs[2] = {width - 1, height - 1};
    if (height > 0)
        visit(board, row, col);
    for (size_t leg = 0; height > 0 && (leg < 2 || legs[leg % 2] > 0); leg++) {
        for (int64_t step = 0; step < legs[leg % 2]; step++) {
            row += down;
            col += right;
            visit(board, row, col);
        }
        // The second leg across is as long as the first; from then on each is a pitch shorter.
        legs[leg % 2] -= leg > 0 ? pitch : 0;
        const int64_t was_down = down;
        down = right;
        right = -was_down;
    }
}
