#pragma once

#include "harness/game.h"

extern const struct game mine_game;
