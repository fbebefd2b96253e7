#include "cli/commands.h"
#include "hex/game.h"
#include "mine/game.h"

const struct game *const games[] = {&mine_game, &hex_game, NULL};

const struct game *pick_game(const char *name) {
    struct words names = {0};
    for (size_t i = 0; games[i]; i++)
        WORDS_ADD(&names, games[i]->name);
    return games[pick("game", name, names)];
}
