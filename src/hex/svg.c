#include "grid/svg.h"

#include "base/memory.h"
#include "hex/explain.h"

// Up to DETAILED_SIDE each cell is a hexagon; a larger board is scaled to about PLAIN_PIXELS.
enum { DETAILED_SIDE = 40, CELL = 40, PLAIN_PIXELS = 1000, BORDER = 26 };

static const double row_pitch = 0.8660254; // in cell widths: half the square root of 3
static const char *const colours[] = {[EMPTY] = "#f5efe0", [JIMMY] = "#dc2626", [CHEN] = "#2563eb"};

struct point {
    double x, y;
};

struct picture {
    FILE *out;
    const struct board *board;
    double cell;
};

static struct point centre(const struct picture *picture, double row, double col) {
    return (struct point){BORDER + (col + row / 2 + 0.5) * picture->cell,
                          BORDER + (row + 2.0 / 3) * row_pitch * picture->cell};
}

static struct point centre_of(const struct picture *picture, size_t cell) {
    const size_t row = cell / picture->board->cols, col = cell % picture->board->cols;
    return centre(picture, (double)row, (double)col);
}

// Corners count clockwise from the top. Each is the middle of three cells, so thirds name it.
static void put_corner(const struct picture *picture, size_t row, size_t col, size_t corner) {
    static const double thirds[6][2] = {{-2, 1}, {-1, 2}, {1, 1}, {2, -1}, {1, -2}, {-1, -1}};
    const struct point at =
        centre(picture, (double)row + thirds[corner][0] / 3, (double)col + thirds[corner][1] / 3);
    fprintf(picture->out, "%.1f,%.1f ", at.x, at.y);
}

static void put_edges(const struct picture *picture) {
    // For the top, bottom, left and right: the corners of each cell that lie on that edge.
    static const size_t corners[4][3] = {{5, 0, 1}, {4, 3, 2}, {5, 4, 3}, {0, 1, 2}};
    const size_t last = picture->board->rows - 1;
    for (size_t edge = 4; edge-- > 0;) {
        fprintf(picture->out,
                "<polyline fill=\"none\" stroke=\"%s\" stroke-width=\"12\" "
                "stroke-linejoin=\"round\" stroke-linecap=\"round\" points=\"",
                colours[edge < 2 ? JIMMY : CHEN]);
        for (size_t i = 0; i <= last; i++)
            for (size_t k = 0; k < 3; k++)
                put_corner(picture, edge < 2 ? edge % 2 * last : i, edge < 2 ? i : edge % 2 * last,
                           corners[edge][k]);
        fputs("\"/>\n", picture->out);
    }
}

static void put_hexagons(const struct picture *picture) {
    FILE *out = picture->out;
    const size_t side = picture->board->rows;
    put_edges(picture);
    fprintf(out, "<g fill=\"%s\" stroke=\"#a8a29e\">\n", colours[EMPTY]);
    for (size_t cell = 0; cell < side * side; cell++) {
        fputs("<polygon points=\"", out);
        for (size_t corner = 0; corner < 6; corner++)
            put_corner(picture, cell / side, cell % side, corner);
        fputs("\"/>\n", out);
    }
    fputs("</g>\n<g font-size=\"11\" fill=\"#6b7280\" text-anchor=\"middle\">\n", out);
    for (size_t i = 0; i < side; i++) {
        const struct point above = centre(picture, -1, (double)i + 0.5);
        const struct point left = centre(picture, (double)i, -0.95);
        fprintf(out,
                "<text x=\"%.0f\" y=\"%.0f\">%zu</text><text x=\"%.0f\" y=\"%.0f\">%zu</text>\n",
                above.x, above.y, i, left.x, left.y + 4, i);
    }
    fputs("</g>\n", out);
    for (size_t cell = 0; cell < side * side; cell++) {
        const uint8_t stone = board_get(picture->board, cell / side, cell % side);
        const struct point at = centre_of(picture, cell);
        if (stone != EMPTY)
            fprintf(out, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"15\" fill=\"%s\"/>\n", at.x, at.y,
                    colours[stone]);
    }
}

static uint8_t paint(const void *board, size_t row, size_t col) {
    return board_get(board, row, col);
}

// Too small for their shape to show, the cells are squares sheared into the rhombus.
static void put_sheared(const struct picture *picture) {
    static const char *const tints[] = {[JIMMY] = "#f87171", [CHEN] = "#60a5fa"};
    const unsigned side = picture->board->rows;
    const struct point origin = centre(picture, -0.5, -0.5);
    fprintf(picture->out,
            "<g transform=\"matrix(%g 0 %g %g %g %g)\">\n<g stroke-width=\"%g\">"
            "<path stroke=\"%s\" d=\"M0 0h%uM0 %uh%u\"/><path stroke=\"%s\" d=\"M0 0v%uM%u 0v%u\"/>"
            "</g>\n<rect width=\"%u\" height=\"%u\" fill=\"%s\"/>\n",
            picture->cell, picture->cell / 2, picture->cell * row_pitch, origin.x, origin.y,
            14 / picture->cell, colours[JIMMY], side, side, side, colours[CHEN], side, side, side,
            side, side, colours[EMPTY]);
    svg_cells(picture->out,
              &(struct cell_painter){side, side, paint, picture->board, tints, COUNT_OF(tints)});
    fputs("</g>\n", picture->out);
}

static void put_route(const struct picture *picture, const struct route *route, const char *colour,
                      double width) {
    fprintf(picture->out,
            "<path fill=\"none\" stroke=\"%s\" stroke-width=\"%g\" stroke-linecap=\"round\" "
            "stroke-linejoin=\"round\" d=\"",
            colour, width);
    const size_t *cells = route->cells;
    for (size_t i = 0; i < route->length; i++) {
        const struct point at = centre_of(picture, cells[i]);
        if (i == 0 || i + 1 == route->length || cells[i] - cells[i - 1] != cells[i + 1] - cells[i])
            fprintf(picture->out, i ? "L%.1f %.1f" : "M%.1f %.1fh0", at.x, at.y);
    }
    fputs("\"/>\n", picture->out);
}

// Rings on the cells that the player still needs; the sizes differ, since both may need one cell.
static void put_needs(const struct picture *picture, enum stone player, const struct route *route) {
    for (size_t i = 0; i < route->length; i++) {
        const struct point at = centre_of(picture, route->cells[i]);
        if (!bit_at(stones_of(picture->board, player), route->cells[i]))
            fprintf(picture->out,
                    "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"%d\" fill=\"none\" stroke=\"%s\" "
                    "stroke-width=\"2.5\" stroke-dasharray=\"4 3\"/>\n",
                    at.x, at.y, player == JIMMY ? 13 : 8, colours[player]);
    }
}

void hex_svg(FILE *out, const struct board *board, const struct hex_evidence *evidence,
             const char *caption) {
    const double side = board->rows;
    const bool detailed = side <= DETAILED_SIDE;
    const struct picture picture = {out, board, detailed ? CELL : PLAIN_PIXELS / side};
    const struct point far = centre(&picture, side - 1.0 / 3, side - 1 + 1.0 / 6);
    const double height = far.y + BORDER / 2.0;
    char *joined = text_format(
        "%sJimmy is red and Chen is blue%s.\n", caption,
        evidence->winner == EMPTY && detailed ? "; dashed rings mark the stones still needed" : "");
    svg_begin(out, far.x + BORDER / 2.0, height, joined);
    if (detailed)
        put_hexagons(&picture);
    else
        put_sheared(&picture);
    if (evidence->winner != EMPTY) {
        put_route(&picture, &evidence->win, "#1f2937", detailed ? 10 : 4);
        put_route(&picture, &evidence->win, "#fde047", detailed ? 7 : 2);
    }
    for (enum stone player = JIMMY; detailed && player <= CHEN; player++)
        put_needs(&picture, player, &evidence->cheapest[player]);
    svg_end(out, height, joined);
    free(joined);
}
