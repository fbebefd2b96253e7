// One case of Luogu B4186: "N", then N lines of N cells.
#pragma once

#include "base/scanner.h"
#include "grid/board.h"

#include <stdio.h>

enum { HEX_CONTEST_SIDE = 100 };

bool hex_read(struct scanner *scanner, struct board *board);
bool hex_validate(struct scanner *scanner, struct board *board);
void hex_print(FILE *out, const struct board *board);
