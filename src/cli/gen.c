#include "cli/commands.h"
#include "cli/settings.h"

#include <inttypes.h>

static int generate(const struct arguments *arguments) {
    enum { GROWTH = 70, BALANCED_CELLS = 1000 * 1000 };
    const struct game *game = chosen_game(arguments);
    struct board_request request = chosen_boards(arguments, BOARDS_CONTEST, OPTION_SIZE);
    request.growth = GROWTH;
    const uint64_t cases =
        arguments->given[OPTION_CASES] ? option_count(arguments, OPTION_CASES) : game->limits.cases;
    const uint64_t seed = chosen_seed(arguments);
    fprintf(stderr, "seed %" PRIu64 "\n", seed);
    printf("%" PRIu64 "\n", cases);
    void *workspace = game->workspace_new();
    struct board board = {0};
    for (uint64_t i = 0; i < cases && !ferror(stdout); i++) {
        struct choices choices = choices_seeded(seed, i);
        generate_balanced(game, &request, BALANCED_CELLS, workspace, &choices, &board);
        game->print(stdout, &board);
    }
    board_free(&board);
    game->workspace_free(workspace);
    return STATUS_OK;
}

const struct command gen_command = {
    .name = "gen",
    .operands = "",
    .summary = "Write a random input",
    .details =
        "By default it holds as many cases as the statement allows, of mixed shapes and sizes,\n"
        "all contest boards. The seed goes to standard error.\n",
    .examples = "  referee gen mine --seed 7 > input.txt\n"
                "  referee gen mine --cases 1 --size 16x30 --mines 99 --boards all\n"
                "  referee gen hex --size 100 --shape winding\n",
    .options = TAKES(SEED) | TAKES(CASES) | TAKES_BOARDS,
    .run = generate,
};
