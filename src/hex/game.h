#pragma once

#include "grid/game.h"

extern const struct game hex_game;
