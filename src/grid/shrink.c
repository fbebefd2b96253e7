#include "grid/shrink.h"

#include "base/memory.h"
#include "grid/board_test.h"
#include "grid/fixed_boards.h"
#include "grid/generate.h"

// On a large board only so many places are tried for each size of cut.
enum { MOST_PLACES = 16 };
// Fresh boards tried once no cut helps, and the largest worth trying.
enum { STRANGERS = 3000, STRANGER_CELLS = 64 };

struct attempt {
    struct shrinker *shrinker;
    const struct game *game;
    enum board_set set;
    struct choices choices;
    struct input *best;
    bool on_detour; // `best` is a stranger, which may not end up the smaller
    struct input candidate;
    struct board edited;
};

static bool must_stop(const struct attempt *attempt) {
    return shrinker_must_stop(attempt->shrinker);
}

static bool board_smaller(const struct board *a, const struct board *b) {
    if (board_cells(a) != board_cells(b))
        return board_cells(a) < board_cells(b);
    return board_marks(a) != board_marks(b) ? board_marks(a) < board_marks(b)
                                            : a->listing < b->listing;
}

static bool keep_if_failing(struct attempt *attempt) {
    if (must_stop(attempt) ||
        !shrinker_try(attempt->shrinker, test_of_boards(attempt->game, &attempt->candidate)))
        return false;
    const struct input replaced = *attempt->best;
    *attempt->best = attempt->candidate;
    attempt->candidate = replaced;
    if (!attempt->on_detour)
        shrinker_keep(attempt->shrinker);
    return true;
}

// The case with the wrong answer first, and then the smallest first: a run that passes is cheap,
// and one that times out is not.
static void try_each_case_alone(struct attempt *attempt, size_t wrong_case) {
    const struct input *best = attempt->best;
    const size_t count = best->count;
    bool *tried = allocate(count, sizeof *tried);
    for (size_t turn = 0; turn < count && best->count > 1; turn++) {
        size_t next = turn == 0 && wrong_case - 1 < count ? wrong_case - 1 : count;
        for (size_t i = next < count ? count : 0; i < count; i++)
            if (!tried[i] &&
                (next == count || board_cells(&best->boards[i]) < board_cells(&best->boards[next])))
                next = i;
        tried[next] = true;
        attempt->candidate.count = 0;
        board_copy(input_add(&attempt->candidate), &best->boards[next]);
        // If the wrong one is right alone, it is the others that it needs.
        if (!keep_if_failing(attempt) && wrong_case > 0 &&
            turn >= attempt->shrinker->fresh_tries / 4)
            break;
    }
    free(tried);
}

static bool drop_cases(struct attempt *attempt) {
    const size_t before = attempt->best->count;
    for (size_t length = (before + 1) / 2; length > 0; length = length > 1 ? (length + 1) / 2 : 0)
        for (size_t first = 0; first < attempt->best->count && length < attempt->best->count;) {
            attempt->candidate.count = 0;
            for (size_t i = 0; i < attempt->best->count; i++)
                if (i < first || i >= first + length)
                    board_copy(input_add(&attempt->candidate), &attempt->best->boards[i]);
            first += keep_if_failing(attempt) ? 0 : length;
        }
    return attempt->best->count < before;
}

// Tries `edited` in place of one case. If it has left the set, the game repairs it: first as it
// likes, then by taking marks away.
static bool try_edited(struct attempt *attempt, size_t index) {
    const bool in_set = board_in_set(attempt->game, &attempt->edited, attempt->set);
    for (size_t repair = 0; repair < (in_set ? 1 : 3) && !must_stop(attempt); repair++) {
        input_copy(&attempt->candidate, attempt->best);
        struct board *board = &attempt->candidate.boards[index];
        board_copy(board, &attempt->edited);
        if (!in_set)
            attempt->game->conform(board, attempt->set,
                                   repair ? (int64_t)board_marks(board) - 1 : ANY_COUNT,
                                   &attempt->choices);
        if (board_smaller(board, &attempt->best->boards[index]) && keep_if_failing(attempt))
            return true;
    }
    return false;
}

struct span {
    size_t first, length;
};

static bool try_cut(struct attempt *attempt, size_t index, struct span rows, struct span cols) {
    if (must_stop(attempt))
        return false;
    const struct board *board = &attempt->best->boards[index];
    struct board *cut = &attempt->edited;
    board_reset(cut, board->format, (uint32_t)(board->rows - rows.length),
                (uint32_t)(board->cols - cols.length));
    cut->listing = board->listing;
    for (size_t row = 0; row < cut->rows; row++)
        for (size_t col = 0; col < cut->cols; col++)
            board_set(cut, row, col,
                      board_get(board, row + (row < rows.first ? 0 : rows.length),
                                col + (col < cols.first ? 0 : cols.length)));
    return try_edited(attempt, index);
}

// Where a cut of `length` out of `total` can go, spread evenly from one end to the other.
static size_t place_count(size_t total, size_t length, size_t most) {
    return length < total ? MIN((total + length - 1) / length, most) : 0;
}

static struct span place(size_t total, size_t length, size_t i, size_t count) {
    return (struct span){(total - length) * i / (count - 1), length};
}

// From the smallest corner up, for the same reason.
static void try_corners(struct attempt *attempt) {
    const size_t rows = attempt->best->boards->rows, cols = attempt->best->boards->cols;
    for (size_t side = 1; attempt->best->count == 1 && 2 * side <= MAX(rows, cols); side *= 2)
        if (try_cut(attempt, 0, (struct span){side, rows - MIN(side, rows)},
                    (struct span){side, cols - MIN(side, cols)}))
            return;
}

static bool cut_once(struct attempt *attempt, size_t index, size_t length) {
    const struct board *board = &attempt->best->boards[index];
    const size_t rows = board->rows, cols = board->cols;
    const size_t most = MAX(rows, cols) > MOST_PLACES ? 3 : MOST_PLACES;
    const size_t down = place_count(rows, length, most), across = place_count(cols, length, most);
    const struct span nothing = {0, 0};
    if (!attempt->game->limits.square) {
        for (size_t i = 0; i < down; i++)
            if (try_cut(attempt, index, place(rows, length, i, down), nothing))
                return true;
        for (size_t i = 0; i < across; i++)
            if (try_cut(attempt, index, nothing, place(cols, length, i, across)))
                return true;
        return false;
    }
    for (size_t i = 0; i < down; i++)
        for (size_t j = 0; j < across; j++)
            if (try_cut(attempt, index, place(rows, length, i, down),
                        place(cols, length, j, across)))
                return true;
    return false;
}

static bool cut_lines(struct attempt *attempt, size_t index) {
    bool progress = false;
    const struct board *board = &attempt->best->boards[index];
    for (size_t length = MAX(board->rows, board->cols) / 2; length > 0; length /= 2)
        while (cut_once(attempt, index, length))
            progress = true;
    return progress;
}

// Clears a span of the marks, counted in reading order.
static bool try_clear(struct attempt *attempt, size_t index, struct span marks) {
    struct board *board = &attempt->edited;
    board_copy(board, &attempt->best->boards[index]);
    size_t seen = 0;
    for (size_t row = 0; row < board->rows; row++)
        for (size_t col = 0; col < board->cols; col++)
            if (board_get(board, row, col) && seen++ - marks.first < marks.length)
                board_set(board, row, col, 0);
    return try_edited(attempt, index);
}

static bool clear_marks(struct attempt *attempt, size_t index, size_t most_pieces) {
    const size_t before = board_marks(&attempt->best->boards[index]);
    size_t marks = before;
    for (size_t length = marks; length > 0 && marks <= most_pieces * length; length /= 2)
        for (size_t first = 0; first < marks && !must_stop(attempt);) {
            first += try_clear(attempt, index, (struct span){first, length}) ? 0 : length;
            marks = board_marks(&attempt->best->boards[index]);
        }
    return marks < before;
}

static bool list_in_order(struct attempt *attempt, size_t index) {
    board_copy(&attempt->edited, &attempt->best->boards[index]);
    attempt->edited.listing = 0;
    return try_edited(attempt, index);
}

// Big cuts first; single marks only once nothing else helps.
static void shrink_by_edits(struct attempt *attempt) {
    for (bool progress = true; progress && !must_stop(attempt);) {
        progress = drop_cases(attempt);
        for (size_t i = attempt->best->count; i-- > 0;) {
            progress |= list_in_order(attempt, i);
            progress |= clear_marks(attempt, i, 2);
            progress |= cut_lines(attempt, i);
        }
        for (size_t i = 0; i < attempt->best->count && !progress; i++)
            progress |= clear_marks(attempt, i, UINT32_MAX);
    }
}

// Tries the candidate, which owes nothing to the best. If it fails it is shrunk in its turn, and
// takes the best's place if it ends up the smaller.
static bool try_detour(struct attempt *attempt) {
    struct input *best = attempt->best, stranger = {0};
    attempt->best = &stranger;
    attempt->on_detour = true;
    bool smaller = false;
    if (keep_if_failing(attempt)) {
        try_each_case_alone(attempt, attempt->shrinker->latest.wrong_line);
        shrink_by_edits(attempt);
        smaller = stranger.count <= best->count && input_cells(&stranger) < input_cells(best);
    }
    if (smaller) {
        input_copy(best, &stranger);
        shrinker_keep(attempt->shrinker);
    }
    attempt->best = best;
    attempt->on_detour = false;
    input_free(&stranger);
    return smaller;
}

// In the inputs that a search makes of them, which it may have seen pass already.
static void try_tiny_boards(struct attempt *attempt) {
    const size_t cases = attempt->game->limits.cases;
    struct input tiny = {0};
    tiny_boards(attempt->game, attempt->set, &tiny);
    for (size_t first = 0;
         first < tiny.count && board_cells(&tiny.boards[first]) < input_cells(attempt->best);
         first += cases) {
        attempt->candidate.count = 0;
        for (size_t i = first; i < MIN(first + cases, tiny.count); i++)
            board_copy(input_add(&attempt->candidate), &tiny.boards[i]);
        if (try_detour(attempt))
            break;
    }
    input_free(&tiny);
}

// Cuts end in a local minimum, often for no better reason than a parity. Smaller boards drawn
// afresh get out of it.
static void try_strangers(struct attempt *attempt) {
    const struct game *game = attempt->game;
    const struct shrinker *shrinker = attempt->shrinker;
    uint64_t last_gain = shrinker->runs;
    for (size_t tried = 0; tried < STRANGERS; tried += game->limits.cases) {
        const size_t cells = input_cells(attempt->best);
        if (cells <= MAX(game->limits.tiny_cells, 4 * attempt->best->count) ||
            shrinker->runs - last_gain >= shrinker->fresh_tries || must_stop(attempt))
            break;
        const struct board_request request = {
            .set = attempt->set, .growth = 100, .max_cells = MIN(cells - 1, STRANGER_CELLS)};
        attempt->candidate.count = 0;
        while (attempt->candidate.count < game->limits.cases)
            generate_board(game, &request, &attempt->choices, input_add(&attempt->candidate));
        if (try_detour(attempt))
            last_gain = shrinker->runs;
    }
}

void shrink_boards(struct shrinker *shrinker, const struct game *game, enum board_set set,
                   bool edits_only) {
    struct input best = {0};
    input_copy(&best, boards_of(&shrinker->best));
    struct attempt attempt = {shrinker, game, set, choices_seeded(0, 0), .best = &best};
    try_each_case_alone(&attempt, shrinker->best.wrong_line);
    if (!edits_only)
        try_tiny_boards(&attempt);
    try_corners(&attempt);
    shrink_by_edits(&attempt);
    if (!edits_only)
        try_strangers(&attempt);
    input_free(&best);
    input_free(&attempt.candidate);
    board_free(&attempt.edited);
}
