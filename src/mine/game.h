#pragma once

#include "grid/game.h"

extern const struct game mine_game;
