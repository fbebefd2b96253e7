// What the games' pictures share.
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

enum { SVG_MARGIN = 24, SVG_LINE = 22 };

// Opens a white page with room for a figure and, below it, a caption.
void svg_begin(FILE *out, double figure_width, double figure_height, const char *caption);

// Writes the caption, the first line bold, and closes the page.
void svg_end(FILE *out, double figure_height, const char *caption);

struct cell_painter {
    size_t rows, cols;
    // An index into `colours`; cells of 0 are left alone.
    uint8_t (*paint)(const void *context, size_t row, size_t col);
    const void *context;
    const char *const *colours;
    size_t colour_count;
};

// One path a colour, one unit a cell. Equal runs are merged into rectangles, so the text grows
// with the detail of the picture and not with its area.
void svg_cells(FILE *out, const struct cell_painter *painter);
