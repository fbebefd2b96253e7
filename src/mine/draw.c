#include "base/memory.h"
#include "base/style.h"
#include "mine/board.h"
#include "mine/explain.h"

#include <string.h>

enum { MOST_ROWS = 60, MOST_COLS = 40, MOST_MINES_LISTED = 12 };

struct region_name region_name(uint32_t region) {
    struct region_name name = {{0}};
    for (uint64_t rest = (uint64_t)region + 1; rest > 0; rest = (rest - 1) / 26) {
        memmove(name.letters + 1, name.letters, sizeof name.letters - 2);
        name.letters[0] = (char)('a' + (rest - 1) % 26);
    }
    return name;
}

static const char *region_style(uint32_t region) {
    static const char *const styles[] = {"36", "32", "35", "34", "33"};
    return styles[region % COUNT_OF(styles)];
}

// Three characters wide, but for the last of a row, which ends with no space.
static void draw_cell(FILE *out, const struct layout *layout, size_t cell, bool click,
                      bool colour) {
    const int32_t label = layout->labels[cell];
    const char *style = "1;31";
    char text[12] = " * ";
    if (label >= 0) {
        snprintf(text, sizeof text, " %-2s", region_name((uint32_t)label).letters);
        style = region_style((uint32_t)label);
    } else if (label == LABEL_NUMBER) {
        const struct borders borders = layout_borders(layout, cell);
        snprintf(text, sizeof text, borders.count == 2 ? "[%u]" : " %u ",
                 layout_mines_around(layout, cell));
        style = borders.count == 2 ? "1;30;43" : borders.count ? "" : "2";
    }
    if (click) {
        text[0] = '>';
        if (text[2] == ' ' || text[2] == ']')
            text[2] = '<';
        style = "1;7";
    }
    if (text[2] == ' ' && layout->labels[cell + 1] == LABEL_OUTSIDE)
        text[2] = '\0';
    put_styled(out, colour, style, text);
}

static void list_mines(FILE *out, const struct board *board) {
    const char *lead = "Mines at ";
    for (size_t row = 0; row < board->rows; row++)
        for (size_t col = 0; col < board->cols; col++)
            if (is_mine(board, row, col)) {
                fprintf(out, "%s(%zu, %zu)", lead, row, col);
                lead = ", ";
            }
    fputs(".\n", out);
}

void mine_draw_layout(FILE *out, const struct board *board, const struct layout *layout,
                      size_t click, bool colour) {
    const size_t mines = board_count(board, MINE);
    size_t shared = 0;
    for (size_t cell = 0; (cell = layout_next_shared(layout, cell));)
        shared++;
    fprintf(out, "%ux%u, %s mine%s, %s region%s", board->rows, board->cols, grouped(mines).digits,
            plural(mines), grouped(layout->region_count).digits, plural(layout->region_count));
    if (shared)
        fprintf(out, ", %s shared number%s", grouped(shared).digits, plural(shared));
    if (!mine_fits_terminal(board)) {
        fputs(" (too large to draw here).\n", out);
        if (mines > 0 && mines <= MOST_MINES_LISTED)
            list_mines(out, board);
        return;
    }
    fputs("\n   ", out);
    for (unsigned col = 0; col < board->cols; col++)
        fprintf(out, colour ? "\033[2m%3u\033[0m" : "%3u", col);
    for (unsigned row = 0; row < board->rows; row++) {
        fprintf(out, colour ? "\n\033[2m%3u\033[0m " : "\n%3u ", row);
        for (size_t col = 0; col < board->cols; col++) {
            const size_t cell = layout_cell(layout, row, col);
            draw_cell(out, layout, cell, cell == click, colour);
        }
    }
    fprintf(out, "\n* mine%s%s%s\n", layout->region_count ? "   a blank of region a" : "",
            shared ? "   [1] borders two regions" : "", click ? "   > < winning click" : "");
}

bool mine_fits_terminal(const struct board *board) {
    return board->rows <= MOST_ROWS && board->cols <= MOST_COLS;
}

void mine_draw(FILE *out, const struct board *board, bool colour) {
    struct layout layout = {0};
    layout_build(&layout, board);
    mine_draw_layout(out, board, &layout, 0, colour);
    layout_free(&layout);
}
