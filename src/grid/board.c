#include "grid/board.h"

#include "base/memory.h"

#include <string.h>

enum { WIDEST_VECTOR_WORDS = 8 };

void board_reset(struct board *board, struct board_format format, uint32_t rows, uint32_t cols) {
    board->format = format;
    board->rows = rows;
    board->cols = cols;
    board->stride = (size_t)cols + format.guard_columns;
    board->words = (rows * board->stride + 63) / 64;
    board->margin = board->stride / 64 + 2 + WIDEST_VECTOR_WORDS;
    board->listing = 0;
    const size_t needed = board->margin + format.marks * (board->words + board->margin);
    if (!board->storage || needed > board->capacity) {
        // Fresh zero pages cost nothing until the input proves to have something to put in them.
        free(board->storage);
        board->storage = allocate(needed, sizeof *board->storage);
        board->capacity = needed;
    } else {
        memset(board->storage, 0, needed * sizeof *board->storage);
    }
    for (size_t plane = 0; plane < format.marks; plane++)
        board->planes[plane] =
            board->storage + board->margin + plane * (board->words + board->margin);
}

void board_free(struct board *board) {
    free(board->storage);
    *board = (struct board){0};
}

void board_copy(struct board *copy, const struct board *board) {
    board_reset(copy, board->format, board->rows, board->cols);
    copy->listing = board->listing;
    for (size_t plane = 0; plane < board->format.marks; plane++)
        memcpy(copy->planes[plane], board->planes[plane], board->words * sizeof(uint64_t));
}

bool board_equal(const struct board *a, const struct board *b) {
    if (a->rows != b->rows || a->cols != b->cols)
        return false;
    // The margin too: solvers count on its zeros.
    for (size_t plane = 0; plane < a->format.marks; plane++)
        if (memcmp(a->planes[plane], b->planes[plane], (a->words + a->margin) * sizeof(uint64_t)) !=
            0)
            return false;
    return true;
}

void board_fill(struct board *board, int64_t top, int64_t left, int64_t height, int64_t width,
                uint8_t mark) {
    const int64_t right = MIN(left + width, (int64_t)board->cols);
    left = MAX(left, 0);
    for (int64_t row = MAX(top, 0); row < top + height && row < board->rows && left < right;
         row++) {
        const size_t end = (size_t)row * board->stride + (size_t)right;
        for (size_t at = (size_t)row * board->stride + (size_t)left; at < end; at = (at | 63) + 1) {
            const uint64_t span = low_bits(end - at) << at % 64;
            for (size_t plane = 0; plane < board->format.marks; plane++) {
                uint64_t *word = &board->planes[plane][at / 64];
                *word = mark == plane + 1 ? *word | span : *word & ~span;
            }
        }
    }
}

size_t board_count(const struct board *board, uint8_t mark) {
    size_t count = 0;
    for (size_t plane = 0; plane < board->format.marks; plane++)
        for (size_t word = 0; (mark == 0 || mark == plane + 1) && word < board->words; word++)
            count += count_bits(board->planes[plane][word]);
    return mark ? count : board_cells(board) - count;
}

void board_change_some(struct board *board, uint8_t from, uint8_t to, size_t count,
                       struct choices *choices) {
    if (count == 0)
        return;
    struct choices endless = choices_fork(choices);
    size_t candidates = board_count(board, from);
    // Darts are cheaper than a pass over the board while most of them hit.
    for (; count > 0 && count * 4 < candidates && candidates * 2 > board_cells(board);) {
        const uint32_t row = choose(&endless, board->rows);
        const uint32_t col = choose(&endless, board->cols);
        if (board_get(board, row, col) == from) {
            board_set(board, row, col, to);
            count--;
            candidates--;
        }
    }
    for (size_t row = 0; count > 0 && row < board->rows; row++)
        for (size_t col = 0; count > 0 && col < board->cols; col++)
            if (board_get(board, row, col) == from &&
                choose(&endless, (uint32_t)candidates--) < count) {
                board_set(board, row, col, to);
                count--;
            }
}

// Up to 64 cells of a row, as bits.
static uint64_t marks_from(const struct board *board, size_t plane, size_t row, size_t col) {
    return bits_from(board->planes[plane], row * board->stride + col) & low_bits(board->cols - col);
}

void board_unpack(const struct board *board, uint8_t *restrict cells) {
    memset(cells, 0, board_cells(board));
    for (size_t plane = 0; plane < board->format.marks; plane++)
        for (size_t row = 0; row < board->rows; row++)
            for (size_t col = 0; col < board->cols; col += 64)
                for (uint64_t marks = marks_from(board, plane, row, col); marks; marks &= marks - 1)
                    cells[row * board->cols + col + lowest_bit(marks)] = (uint8_t)(plane + 1);
}

const uint8_t *plain_cells_of(struct plain_cells *buffer, const struct board *board) {
    buffer->cells = reserve(buffer->cells, &buffer->capacity, board_cells(board), 1);
    board_unpack(board, buffer->cells);
    return buffer->cells;
}

void board_turn(struct board *turned, const struct board *board, unsigned turns) {
    const bool transpose = turns & TURN_TRANSPOSE;
    board_reset(turned, board->format, transpose ? board->cols : board->rows,
                transpose ? board->rows : board->cols);
    const size_t row_step = transpose ? 1 : turned->stride,
                 col_step = transpose ? turned->stride : 1;
    for (size_t plane = 0; plane < board->format.marks; plane++) {
        uint64_t *to = turned->planes[turns & TURN_SWAP_MARKS ? 1 - plane : plane];
        for (size_t row = 0; row < board->rows; row++)
            for (size_t col = 0; col < board->cols; col += 64)
                for (uint64_t marks = marks_from(board, plane, row, col); marks;
                     marks &= marks - 1) {
                    const size_t r = turns & TURN_FLIP_ROWS ? board->rows - 1 - row : row;
                    const size_t at = col + lowest_bit(marks);
                    const size_t c = turns & TURN_FLIP_COLS ? board->cols - 1 - at : at;
                    const size_t position = r * row_step + c * col_step;
                    to[position / 64] |= (uint64_t)1 << position % 64;
                }
    }
}

struct board *input_add(struct input *input) {
    const size_t old_capacity = input->capacity;
    input->boards =
        reserve(input->boards, &input->capacity, input->count + 1, sizeof(struct board));
    for (size_t i = old_capacity; i < input->capacity; i++)
        input->boards[i] = (struct board){0};
    return &input->boards[input->count++];
}

void input_copy(struct input *copy, const struct input *input) {
    copy->count = 0;
    for (size_t i = 0; i < input->count; i++)
        board_copy(input_add(copy), &input->boards[i]);
}

size_t input_cells(const struct input *input) {
    size_t cells = 0;
    for (size_t i = 0; i < input->count; i++)
        cells += board_cells(&input->boards[i]);
    return cells;
}

void input_free(struct input *input) {
    for (size_t i = 0; i < input->capacity; i++)
        board_free(&input->boards[i]);
    free(input->boards);
    *input = (struct input){0};
}
