#pragma once

#include "harness/game.h"

extern const struct game hex_game;
