// A Mine board for people: in the terminal, in words and as a picture.
#pragma once

#include "grid/game.h"
#include "mine/analysis.h"

// a to z, then aa, ab and so on.
struct region_name {
    char letters[8];
};
struct region_name region_name(uint32_t region);

bool mine_fits_terminal(const struct board *board);
void mine_draw(FILE *out, const struct board *board, bool colour);

// `click` is a cell to point out, or 0.
void mine_draw_layout(FILE *out, const struct board *board, const struct layout *layout,
                      size_t click, bool colour);

void mine_svg(FILE *out, const struct board *board, const struct analysis *analysis,
              const char *caption);

int32_t mine_explain(const struct board *board, const struct explanation *explanation);
