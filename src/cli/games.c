#include "cli/games.h"

#include "hex/game.h"
#include "mine/game.h"

const struct game *const games[] = {&mine_game, &hex_game, NULL};

const struct game *chosen_game(const struct arguments *arguments) {
    struct words names = {0};
    for (size_t i = 0; games[i]; i++)
        WORDS_ADD(&names, games[i]->name);
    return games[pick("game", arguments->problem, names)];
}
