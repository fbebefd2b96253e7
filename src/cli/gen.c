#include "base/clock.h"
#include "base/excerpt.h"
#include "cli/check/outcome.h"
#include "cli/commands.h"

#include <inttypes.h>

static int write_boards(const struct arguments *arguments) {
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

static void generator_failed(struct run *run) {
    struct failure failure = {.seen = observe_unmade(run)};
    failure.decision = decide(&failure.seen);
    die_quoting(STATUS_NO_VERDICT, failure.seen.helper.errors.bytes, "%s",
                describe_failure(&failure));
}

static int write_input(const struct arguments *arguments) {
    if (chosen_kind(arguments) == KIND_GAME)
        return write_boards(arguments);
    const uint64_t seed = chosen_seed(arguments);
    struct setup setup;
    setup_open(&setup, spec_of_options(arguments));
    if (setup.spec.kind == KIND_GENERATOR)
        interrupts_catch();
    setup_build_or_die(&setup, 0);
    fprintf(stderr, "seed %" PRIu64 "\n", seed);
    const struct problem *problem = setup.problem;
    void *workspace = problem->workspace_new(problem);
    struct choices choices = choices_seeded(seed, 0);
    struct test test = {0};
    struct run fault = NO_RUN;
    problem->make(workspace, (struct step){STAGE_ALONE, seed, true}, &choices, &test, &fault);
    problem->workspace_free(workspace);
    exit_on_error();
    if (problem->note)
        show_line(stderr, "Note:", problem->note);
    if (is_failure(fault.verdict) && !interrupted())
        generator_failed(&fault);
    if (test.cases == 0)
        die(STATUS_NO_VERDICT, interrupted() ? "%s was interrupted" : GIVES_NOTHING,
            arguments->problem);
    fwrite(test.input.bytes, 1, test.input.size, stdout);
    test_free(&test);
    setup_close(&setup);
    return STATUS_OK;
}

const struct command gen_command = {
    .name = "gen",
    .operands = "PROBLEM",
    .summary = "Write a random input",
    .details =
        "PROBLEM is mine, hex, a .format file or your generator. A game's input holds by default "
        "as\n"
        "many cases as the statement allows, of mixed shapes and sizes, all contest boards. A "
        "format's\n"
        "is of any size and style, unless --where narrows it. The seed goes to standard error.\n",
    .examples = "  referee gen mine --seed 7 > input.txt\n"
                "  referee gen mine --cases 1 --size 16x30 --mines 99 --boards all\n"
                "  referee gen hex --size 100 --shape winding\n"
                "  referee gen tree.format --where 'n = 1000'\n"
                "  referee gen gen.cpp --seed 7\n",
    .options = TAKES(SEED) | TAKES(WHERE) | TAKES(GEN_ARGS) | TAKES(PLAIN_RANDOM) | TAKES(CASES) |
               TAKES_BOARDS,
    .run = write_input,
};
