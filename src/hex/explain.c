#include "hex/explain.h"

#include <stdlib.h>

enum { MOST_CELLS_LISTED = 8 };

static const char *const names[] = {[JIMMY] = "Jimmy", [CHEN] = "Chen"};
static const char *const sides[] = {[JIMMY] = "top and bottom", [CHEN] = "left and right"};

struct hex_evidence hex_find_evidence(const struct board *board) {
    struct hex_evidence evidence = {.winner = hex_editorial(board)};
    if (evidence.winner != EMPTY)
        evidence.win = hex_winning_route(board, evidence.winner);
    for (enum stone player = JIMMY; evidence.winner == EMPTY && player <= CHEN; player++)
        evidence.cheapest[player] = hex_cheapest_route(board, player);
    return evidence;
}

void hex_evidence_free(struct hex_evidence *evidence) {
    free(evidence->win.cells);
    free(evidence->cheapest[JIMMY].cells);
    free(evidence->cheapest[CHEN].cells);
}

void hex_draw(FILE *out, const struct board *board, bool colour) {
    struct hex_evidence evidence = hex_find_evidence(board);
    hex_draw_route(out, board, &evidence.win, colour);
    hex_evidence_free(&evidence);
}

// While nobody has won, neither player is cut off, so the route exists.
static void describe_need(FILE *out, const struct board *board, enum stone player,
                          const struct route *route) {
    fprintf(out, "%s needs %s more stone%s to join %s", names[player],
            grouped(route->empty_cells).digits, plural(route->empty_cells), sides[player]);
    const char *lead = ", such as";
    for (size_t i = 0; route->empty_cells <= MOST_CELLS_LISTED && i < route->length; i++)
        if (!bit_at(stones_of(board, player), route->cells[i])) {
            fprintf(out, "%s (%zu, %zu)", lead, route->cells[i] / board->cols,
                    route->cells[i] % board->cols);
            lead = "";
        }
    fputs(".\n", out);
}

static void describe(FILE *out, const struct board *board, const struct hex_evidence *evidence) {
    if (evidence->winner == EMPTY) {
        fputs("yet: nobody has joined his sides.\n", out);
        describe_need(out, board, JIMMY, &evidence->cheapest[JIMMY]);
        describe_need(out, board, CHEN, &evidence->cheapest[CHEN]);
        return;
    }
    const struct route *win = &evidence->win;
    const size_t first = win->cells[0], last = win->cells[win->length - 1];
    fprintf(out, "%s has won: his stones join %s.\n", names[evidence->winner],
            sides[evidence->winner]);
    fprintf(out, "A shortest path has %s stone%s, from (%zu, %zu) to (%zu, %zu).\n",
            grouped(win->length).digits, plural(win->length), first / board->cols,
            first % board->cols, last / board->cols, last % board->cols);
}

int32_t hex_explain(const struct board *board, const struct explanation *explanation) {
    struct hex_evidence evidence = hex_find_evidence(board);
    struct text account;
    FILE *out = text_open(&account);
    describe(out, board, &evidence);
    text_close(out);

    hex_draw_route(explanation->text, board, &evidence.win, explanation->colour);
    fprintf(explanation->text, "\n%s", account.bytes);
    if (explanation->svg)
        hex_svg(explanation->svg, board, &evidence, account.bytes);
    free(account.bytes);
    hex_evidence_free(&evidence);
    return (int32_t)evidence.winner;
}
