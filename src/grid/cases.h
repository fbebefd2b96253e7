// The cases of an input file, one at a time.
#pragma once

#include "grid/game.h"

enum case_syntax {
    SYNTAX_JUDGE,  // the judge's format, however it was saved
    SYNTAX_STRICT, // the judge's format to the byte, within the statement's limits
    SYNTAX_SKETCH, // rows of characters, with an empty line between boards
};

struct case_reader {
    const struct game *game;
    struct scanner *scanner;
    enum case_syntax syntax;
    uint64_t read, promised;
};

// False after the last case, or on bad input: then the scanner has an error.
bool read_case(struct case_reader *reader, struct board *board);

// For strict readers: a number written in the one plain way, and then the byte `after`.
bool read_strict_number(struct scanner *scanner, const char *what, int64_t low, int64_t high,
                        char after, int64_t *number);

// Adds the boards of the game's stored regressions.
void read_regressions(const struct game *game, struct input *input);
