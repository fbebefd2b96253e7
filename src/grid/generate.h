// The one generator: it picks a shape and a size, and the game draws the board.
#pragma once

#include "grid/game.h"

// Zeroed, apart from `set`, it asks for any board.
struct board_request {
    enum board_set set;
    const struct shape *shape;
    uint32_t rows, cols;
    bool has_marks, has_density;
    uint64_t marks;
    double density;

    // Unless the size is given, it is drawn under a ceiling that starts at a dozen cells and goes
    // one tier up with a chance of `growth` in 100, again and again, up to `max_cells` (if not 0).
    uint32_t growth;
    size_t max_cells;
    bool within_limits; // even for all boards
};

// Why no board can meet the request, as a new string; NULL if one can.
char *request_problem(const struct game *game, const struct board_request *request);

// Whether the request narrows the boards in any way but by their set.
bool request_is_narrow(const struct board_request *request);

bool shape_fits(const struct shape *shape, const struct board_request *request);

void generate_board(const struct game *game, const struct board_request *request,
                    struct choices *choices, struct board *board);

// Draws again, a few times at most, until the answer is the word wanted.
void generate_with_word(const struct game *game, const struct board_request *request, size_t word,
                        unsigned tries, void *workspace, struct choices *choices,
                        struct board *board);

// Evens out the answers on boards of up to `most_cells`. A request for a count of marks is left
// alone: it asks for a fair sample.
void generate_balanced(const struct game *game, const struct board_request *request,
                       size_t most_cells, void *workspace, struct choices *choices,
                       struct board *board);

// The number of boards of a size, or 0 if that is over 2^63; and the board with a given number.
uint64_t count_all_boards(const struct game *game, uint32_t rows, uint32_t cols);
void enumerate_board(const struct game *game, uint32_t rows, uint32_t cols, uint64_t number,
                     struct board *board);

// For shapes: marks each cell with a chance of `chance` in 256.
void sprinkle(struct board *board, uint32_t chance, struct choices *choices);

// For shapes: visits the cells of a spiral, inwards from the corner of a rectangle.
void walk_spiral(struct board *board, int64_t height, int64_t width, int64_t pitch,
                 void (*visit)(struct board *board, int64_t row, int64_t col));
