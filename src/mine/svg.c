#include "grid/svg.h"

#include "base/memory.h"
#include "mine/explain.h"

// Up to DETAILED_SIDE a cell has its digit; a larger board is scaled to about PLAIN_PIXELS.
enum { CELL = 28, RULER = 22, DETAILED_SIDE = 64, PLAIN_PIXELS = 1000, KEY_HEIGHT = 34 };

enum paint { PAINT_LONE, PAINT_MINE, PAINT_SHARED, PAINT_REGIONS };
enum { HUES = 7 };

// After the first three, each region's blanks and then its border.
static const char *const colours[PAINT_REGIONS + 2 * HUES] = {
    "#f3f4f6", "#374151", "#fbbf24", "#93c5fd", "#dbeafe", "#86efac",
    "#dcfce7", "#f9a8d4", "#fce7f3", "#c4b5fd", "#ede9fe", "#5eead4",
    "#ccfbf1", "#fca5a5", "#fee2e2", "#bef264", "#ecfccb"};

static const char click_colour[] = "#dc2626";

static uint8_t paint(const void *context, size_t row, size_t col) {
    const struct layout *layout = context;
    const size_t cell = layout_cell(layout, row, col);
    const int32_t label = layout->labels[cell];
    if (label != LABEL_NUMBER)
        return label == LABEL_MINE ? PAINT_MINE : (uint8_t)(PAINT_REGIONS + label % HUES * 2);
    const struct borders borders = layout_borders(layout, cell);
    if (borders.count == 1)
        return (uint8_t)(PAINT_REGIONS + borders.regions[0] % HUES * 2 + 1);
    return borders.count ? PAINT_SHARED : PAINT_LONE;
}

static void put_mine(FILE *out, size_t x, size_t y) {
    fprintf(out,
            "<circle cx=\"%zu\" cy=\"%zu\" r=\"5\" fill=\"#fff\"/><path stroke=\"#fff\" "
            "stroke-width=\"1.5\" d=\"M%zu %zum-8 0h16m-8-8v16m-5.5-2.5l11-11m-11 0l11 11\"/>\n",
            x, y, x, y);
}

static void put_details(FILE *out, const struct board *board, const struct layout *layout) {
    fputs("<path stroke=\"#fff\" stroke-opacity=\".7\" d=\"", out);
    for (size_t row = 1; row < board->rows; row++)
        fprintf(out, "M0 %zuh%u", row * CELL, board->cols * CELL);
    for (size_t col = 1; col < board->cols; col++)
        fprintf(out, "M%zu 0v%u", col * CELL, board->rows * CELL);
    fputs("\"/>\n<g text-anchor=\"middle\" font-size=\"10\" fill=\"#6b7280\">\n", out);
    for (size_t row = 0; row < board->rows; row++)
        fprintf(out, "<text x=\"-11\" y=\"%zu\">%zu</text>\n", row * CELL + 18, row);
    for (size_t col = 0; col < board->cols; col++)
        fprintf(out, "<text x=\"%zu\" y=\"-7\">%zu</text>\n", col * CELL + CELL / 2, col);
    fputs("</g>\n<g text-anchor=\"middle\" font-size=\"14\" fill=\"#1f2937\">\n", out);
    int32_t named = 0; // regions are numbered in reading order, so each is named at its first cell
    for (size_t row = 0; row < board->rows; row++)
        for (size_t col = 0; col < board->cols; col++) {
            const size_t cell = layout_cell(layout, row, col);
            const size_t x = col * CELL + CELL / 2, y = row * CELL + CELL / 2;
            if (layout->labels[cell] == LABEL_MINE)
                put_mine(out, x, y);
            else if (layout->labels[cell] == LABEL_NUMBER)
                fprintf(out, "<text x=\"%zu\" y=\"%zu\">%u</text>\n", x, y + 5,
                        layout_mines_around(layout, cell));
            else if (layout->labels[cell] == named)
                fprintf(out,
                        "<text x=\"%zu\" y=\"%zu\" font-weight=\"bold\" font-style=\"italic\">%s"
                        "</text>\n",
                        x, y + 5, region_name((uint32_t)named++).letters);
        }
    fputs("</g>\n", out);
}

static void put_ring(FILE *out, double x, double y, double radius) {
    fprintf(out,
            "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"%.0f\" fill=\"none\" stroke=\"%s\" "
            "stroke-width=\"3\"/>\n",
            x, y, radius, click_colour);
}

enum { KEY_WIDTH = 700 };

static void put_key(FILE *out, double y, bool click) {
    static const struct {
        int x, paint;
        const char *meaning;
    } entries[] = {{0, PAINT_MINE, "mine"},
                   {72, PAINT_REGIONS, "region"},
                   {154, PAINT_REGIONS + 1, "its border"},
                   {254, PAINT_SHARED, "shared by two regions"},
                   {432, PAINT_LONE, "beside no region"}};
    fprintf(out, "<g transform=\"translate(0 %.0f)\" font-size=\"12\" fill=\"#4b5563\">\n", y);
    for (size_t i = 0; i < COUNT_OF(entries); i++)
        fprintf(out,
                "<rect x=\"%d\" width=\"16\" height=\"16\" fill=\"%s\" stroke=\"#9ca3af\"/>"
                "<text x=\"%d\" y=\"12\">%s</text>\n",
                entries[i].x, colours[entries[i].paint], entries[i].x + 22, entries[i].meaning);
    if (click) {
        put_ring(out, 584, 8, 7);
        fputs("<text x=\"598\" y=\"12\">winning click</text>\n", out);
    }
    fputs("</g>\n", out);
}

void mine_svg(FILE *out, const struct board *board, const struct analysis *analysis,
              const char *caption) {
    const struct layout *layout = &analysis->layout;
    const uint32_t longer = MAX(board->rows, board->cols);
    const bool detailed = longer <= DETAILED_SIDE;
    const double cell = detailed ? CELL : MAX(PLAIN_PIXELS / longer, 1);
    const double width = cell * board->cols, height = cell * board->rows;
    const double figure_height = RULER + height + KEY_HEIGHT;
    svg_begin(out, MAX(RULER + width, KEY_WIDTH), figure_height, caption);
    fprintf(out, "<g transform=\"translate(%d %d)\">\n", RULER, RULER);
    fprintf(out,
            "<rect width=\"%.0f\" height=\"%.0f\" fill=\"%s\"/>\n<g transform=\"scale(%.0f)\">\n",
            width, height, colours[PAINT_LONE], cell);
    svg_cells(out, &(struct cell_painter){board->rows, board->cols, paint, layout, colours,
                                          COUNT_OF(colours)});
    fputs("</g>\n", out);
    if (detailed)
        put_details(out, board, layout);
    fprintf(out,
            "<rect width=\"%.0f\" height=\"%.0f\" fill=\"none\" stroke=\"#6b7280\" "
            "stroke-width=\"2\"/>\n",
            width, height);
    if (analysis->click)
        put_ring(out, ((double)layout_col(layout, analysis->click) + 0.5) * cell,
                 ((double)layout_row(layout, analysis->click) + 0.5) * cell, 13);
    fputs("</g>\n", out);
    put_key(out, figure_height - 16, analysis->click);
    svg_end(out, figure_height, caption);
}
