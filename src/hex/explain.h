// A Hex board for people: in the terminal, in words and as a picture.
#pragma once

#include "grid/game.h"
#include "hex/route.h"

struct hex_evidence {
    enum stone winner;
    struct route win;
    struct route cheapest[CHEN + 1]; // for each player, if nobody has won
};

struct hex_evidence hex_find_evidence(const struct board *board);
void hex_evidence_free(struct hex_evidence *evidence);

bool hex_fits_terminal(const struct board *board);
void hex_draw(FILE *out, const struct board *board, bool colour);
void hex_draw_route(FILE *out, const struct board *board, const struct route *route, bool colour);
void hex_svg(FILE *out, const struct board *board, const struct hex_evidence *evidence,
             const char *caption);
int32_t hex_explain(const struct board *board, const struct explanation *explanation);
