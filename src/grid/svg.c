#include "grid/svg.h"

#include "base/memory.h"
#include "base/text.h"

#include <string.h>

void svg_begin(FILE *out, double figure_width, double figure_height, const char *caption) {
    const double letter_width = 7.8; // generous for a 14-pixel sans-serif
    double width = figure_width, height = figure_height + 2 * SVG_MARGIN + SVG_LINE / 2.0;
    for (const char *line = caption; *line; line += strcspn(line, "\n") + 1) {
        width = MAX(width, letter_width * (double)strcspn(line, "\n"));
        height += SVG_LINE;
    }
    width += 2 * SVG_MARGIN;
    fprintf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%.0f\" height=\"%.0f\" "
            "viewBox=\"0 0 %.0f %.0f\" font-family=\"Helvetica, Arial, sans-serif\">\n"
            "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n"
            "<g transform=\"translate(%d %d)\">\n",
            width, height, width, height, SVG_MARGIN, SVG_MARGIN);
}

void svg_end(FILE *out, double figure_height, const char *caption) {
    double y = figure_height + SVG_LINE / 2.0;
    for (const char *at = caption; *at; at++) {
        y += SVG_LINE;
        fprintf(out, "<text y=\"%.0f\" font-size=\"14\" fill=\"#1f2937\"%s>", y,
                at == caption ? " font-weight=\"bold\"" : "");
        for (; *at != '\n'; at++)
            if (strchr("<>&", *at))
                fprintf(out, "&#%d;", *at);
            else
                fputc(*at, out);
        fputs("</text>\n", out);
    }
    fputs("</g>\n</svg>\n", out);
}

// A run of one colour that has gone on unchanged since row `top`.
struct open_run {
    size_t top, width;
    uint8_t colour;
};

void svg_cells(FILE *out, const struct cell_painter *painter) {
    struct text *paths = allocate(painter->colour_count, sizeof *paths);
    FILE **streams = allocate(painter->colour_count, sizeof(FILE *));
    for (size_t i = 0; i < painter->colour_count; i++)
        streams[i] = text_open(&paths[i]);
    struct open_run *open = allocate(painter->cols, sizeof *open); // by first column
    uint8_t *line = allocate(painter->cols, 1);
    for (size_t row = 0; row <= painter->rows; row++) {
        for (size_t col = 0; col < painter->cols; col++)
            line[col] = row < painter->rows ? painter->paint(painter->context, row, col) : 0;
        for (size_t col = 0; col < painter->cols; col++) {
            size_t width = 0;
            if (line[col] && (col == 0 || line[col - 1] != line[col]))
                while (col + width < painter->cols && line[col + width] == line[col])
                    width++;
            const struct open_run run = open[col];
            if (width == run.width && line[col] == run.colour)
                continue;
            if (run.width)
                fprintf(streams[run.colour], "M%zu %zuh%zuv%zuh-%zuz\n", col, run.top, run.width,
                        row - run.top, run.width);
            open[col] = (struct open_run){row, width, line[col]};
        }
    }
    for (size_t i = 0; i < painter->colour_count; i++) {
        text_close(streams[i]);
        // XML parsers refuse an attribute of many megabytes, so a long path comes in pieces.
        for (const char *at = paths[i].bytes, *end = at + paths[i].size; at < end;) {
            const char *stop = strchr(at + MIN(end - at - 1, 1 << 16), '\n');
            fprintf(out, "<path fill=\"%s\" shape-rendering=\"crispEdges\" d=\"%.*s\"/>\n",
                    painter->colours[i], (int)(stop - at), at);
            at = stop + 1;
        }
        free(paths[i].bytes);
    }
    free(line);
    free(open);
    free(streams);
    free(paths);
}
