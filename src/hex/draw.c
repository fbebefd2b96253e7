#include "base/memory.h"
#include "base/style.h"
#include "hex/explain.h"

// Hexagons while they fit in 80 columns, then letters alone.
enum { HEXAGON_SIDE = 12, LETTER_SIDE = 36 };

static const char *const styles[] = {[EMPTY] = "2", [JIMMY] = "1;31", [CHEN] = "1;34"};
static const char *const route_styles[] = {[JIMMY] = "1;97;41", [CHEN] = "1;97;44"};

struct canvas {
    FILE *out;
    const struct board *board;
    bool colour;
    bool on_route[LETTER_SIDE * LETTER_SIDE];
};

static void put(const struct canvas *canvas, enum stone owner, const char *text) {
    put_styled(canvas->out, canvas->colour, styles[owner], text);
}

// The zigzag above a row, or below the last. Its outer strokes are the board's edges.
static void draw_zigzag(const struct canvas *canvas, unsigned row) {
    const unsigned side = canvas->board->rows;
    const bool outer = row == 0 || row == side;
    fprintf(canvas->out, "%*s", (int)(row == 0 ? 4 : 2 + 2 * row), "");
    const unsigned strokes = 2 * side + !outer;
    for (unsigned i = 0; i < strokes; i++) {
        const enum stone owner = outer ? JIMMY : i == 0 || i + 1 == strokes ? CHEN : EMPTY;
        fputs(i ? " " : "", canvas->out);
        put(canvas, owner, (i % 2 == 0) == (row == 0) ? "/" : "\\");
    }
    fputc('\n', canvas->out);
}

static void draw_stone(const struct canvas *canvas, size_t row, size_t col, bool wide) {
    static const char *const texts[2][2][3] = {{{".", "r", "b"}, {"", "R", "B"}},
                                               {{"   ", " R ", " B "}, {"", "(R)", "(B)"}}};
    const uint8_t stone = board_get(canvas->board, row, col);
    const bool on_route = canvas->on_route[row * canvas->board->cols + col];
    put_styled(canvas->out, canvas->colour, (on_route ? route_styles : styles)[stone],
               texts[wide][on_route][stone]);
}

static void draw_hexagons(const struct canvas *canvas) {
    const unsigned side = canvas->board->rows;
    for (unsigned col = 0; col < side; col++)
        fprintf(canvas->out, "%*u", col ? 4 : 6, col);
    fputc('\n', canvas->out);
    for (unsigned row = 0; row < side; row++) {
        draw_zigzag(canvas, row);
        fprintf(canvas->out, "%*u ", (int)(2 + 2 * row), row);
        for (size_t col = 0; col < side; col++) {
            put(canvas, col ? EMPTY : CHEN, "|");
            draw_stone(canvas, row, col, true);
        }
        put(canvas, CHEN, "|");
        fputc('\n', canvas->out);
    }
    draw_zigzag(canvas, side);
}

static void draw_edge(const struct canvas *canvas, unsigned indent) {
    fprintf(canvas->out, "%*s", (int)indent, "");
    for (size_t col = 0; col < canvas->board->cols; col++)
        put(canvas, JIMMY, "--");
    fputc('\n', canvas->out);
}

static void draw_letters(const struct canvas *canvas) {
    const unsigned side = canvas->board->rows;
    draw_edge(canvas, 4);
    for (unsigned row = 0; row < side; row++) {
        fprintf(canvas->out, "%*u ", (int)(2 + row), row);
        put(canvas, CHEN, "\\ ");
        for (size_t col = 0; col < side; col++) {
            draw_stone(canvas, row, col, false);
            fputc(' ', canvas->out);
        }
        put(canvas, CHEN, "\\");
        fputc('\n', canvas->out);
    }
    draw_edge(canvas, 4 + side);
}

bool hex_fits_terminal(const struct board *board) {
    return board->rows <= LETTER_SIDE;
}

void hex_draw_route(FILE *out, const struct board *board, const struct route *route, bool colour) {
    const size_t jimmy = board_count(board, JIMMY);
    fprintf(out, "%ux%u, %s stone%s of Jimmy's and %s of Chen's", board->rows, board->cols,
            grouped(jimmy).digits, plural(jimmy), grouped(board_count(board, CHEN)).digits);
    if (!hex_fits_terminal(board)) {
        fputs(" (too large to draw here).\n", out);
        return;
    }
    fputc('\n', out);
    struct canvas canvas = {.out = out, .board = board, .colour = colour};
    for (size_t i = 0; i < route->length; i++)
        canvas.on_route[route->cells[i]] = true;
    const bool wide = board->rows <= HEXAGON_SIDE;
    if (wide)
        draw_hexagons(&canvas);
    else
        draw_letters(&canvas);
    put(&canvas, JIMMY, wide ? "R" : "r");
    fputs(" Jimmy, top to bottom   ", out);
    put(&canvas, CHEN, wide ? "B" : "b");
    fprintf(out, " Chen, left to right%s\n",
            route->length == 0 ? ""
            : wide             ? "   ( ) winning path"
                               : "   capitals: winning path");
}
