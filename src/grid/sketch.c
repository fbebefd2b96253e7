#include "grid/sketch.h"

#include "base/memory.h"

#include <string.h>

struct sketch {
    uint8_t *cells;
    size_t count, capacity;
    uint32_t rows, cols;
};

static bool at_line_end(struct scanner *scanner) {
    const int byte = scanner_peek(scanner, 0);
    return byte < 0 || byte == '\n' || byte == '\r';
}

static void skip_blanks(struct scanner *scanner) {
    for (size_t length; !at_line_end(scanner) && (length = scanner_separator(scanner, 0)) > 0;)
        scanner->at += length;
}

static void skip_line_end(struct scanner *scanner) {
    if (scanner_peek(scanner, 0) == '\r')
        scanner->at++;
    if (scanner_peek(scanner, 0) == '\n')
        scanner->at++;
}

static bool expected_cell(const struct game *game, struct scanner *scanner) {
    const char *const *letters = game->sketch_letters;
    if (game->format.marks == 1)
        return scanner_expected(scanner, "a cell (%c, %c or a digit)", *letters[1], *letters[0]);
    return scanner_expected(scanner, "a cell (%c, %c or %c)", *letters[1], *letters[2],
                            *letters[0]);
}

static bool read_row(const struct game *game, struct scanner *scanner, struct sketch *sketch) {
    const uint32_t most = sketch->rows ? sketch->cols : BOARD_MAX_SIDE;
    uint32_t length = 0;
    for (; !at_line_end(scanner); skip_blanks(scanner)) {
        uint8_t mark = 0;
        while (mark <= game->format.marks && !memchr(game->sketch_letters[mark], *scanner->at,
                                                     strlen(game->sketch_letters[mark])))
            mark++;
        if (mark > game->format.marks)
            return expected_cell(game, scanner);
        if (length++ == most)
            return scanner_expected(scanner, "the end of the row after %u cell%s", most,
                                    plural(most));
        sketch->cells = reserve(sketch->cells, &sketch->capacity, sketch->count + 1, 1);
        sketch->cells[sketch->count++] = mark;
        scanner->at++;
    }
    if (sketch->rows > 0 && length < sketch->cols)
        return scanner_fail_at(scanner, scanner_position(scanner),
                               "expected a row of %u cells like the first, found %u", sketch->cols,
                               length);
    sketch->cols = length;
    sketch->rows++;
    return true;
}

static bool read_rows(const struct game *game, struct scanner *scanner, struct sketch *sketch) {
    for (; !at_line_end(scanner); skip_line_end(scanner), skip_blanks(scanner)) {
        if (sketch->rows == (game->limits.square && sketch->rows ? sketch->cols : BOARD_MAX_SIDE))
            return scanner_expected(scanner, "the end of the board after %u row%s", sketch->rows,
                                    plural(sketch->rows));
        if (!read_row(game, scanner, sketch))
            return false;
    }
    if (game->limits.square && sketch->rows != sketch->cols)
        return scanner_fail_at(scanner, scanner_position(scanner),
                               "expected %u rows for a square board, found %u", sketch->cols,
                               sketch->rows);
    return true;
}

bool read_sketch(const struct game *game, struct scanner *scanner, struct board *board) {
    for (size_t length; (length = scanner_separator(scanner, 0)) > 0;)
        scanner->at += length;
    if (scanner_peek(scanner, 0) < 0)
        return (scanner->case_number == 1 || scanner->read_error) && expected_cell(game, scanner);
    struct sketch sketch = {0};
    const bool read = read_rows(game, scanner, &sketch);
    if (read) {
        board_reset(board, game->format, sketch.rows, sketch.cols);
        for (size_t row = 0; row < sketch.rows; row++)
            for (size_t col = 0; col < sketch.cols; col++)
                board_set(board, row, col, sketch.cells[row * sketch.cols + col]);
    }
    free(sketch.cells);
    return read;
}
