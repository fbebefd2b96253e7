// One case of HDU 4678: "N M K", then K lines "X Y".
#pragma once

#include "base/scanner.h"
#include "grid/board.h"

#include <stdio.h>

enum { MINE_CONTEST_SIDE = 1000 };

bool mine_read(struct scanner *scanner, struct board *board);
bool mine_validate(struct scanner *scanner, struct board *board);
void mine_print(FILE *out, const struct board *board);
