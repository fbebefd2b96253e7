#include "cli/commands.h"
#include "cli/games.h"

#include <string.h>

enum { NAME_WIDTH = 30, PAGE_WIDTH = 96 };

static void print_option(const struct option_spec *spec) {
    const int length = printf("  --%s%s%s", spec->name, spec->value_name ? " " : "",
                              spec->value_name ? spec->value_name : "");
    printf("%*s%s", length < NAME_WIDTH ? NAME_WIDTH - length : 2, "", spec->help);
    if (spec->fallback)
        printf(" (default: %s)", spec->fallback);
    putchar('\n');
}

static void print_names(const struct game *game, bool shapes) {
    int column = printf("%s for %s:", shapes ? "Shapes" : "Solvers", game->name);
    for (size_t i = 0; i < (shapes ? game->shape_count : game->solver_count); i++) {
        const char *name = shapes ? game->shapes[i].name : game->solvers[i].name;
        if (column + (int)strlen(name) >= PAGE_WIDTH)
            column = printf("\n   ");
        column += printf(" %s", name);
        if (!shapes && game->solvers[i].kind == SOLVER_ORACLE)
            column += printf(" (oracle)");
    }
    putchar('\n');
}

void print_command_help(const struct command *command) {
    printf("Usage: referee %s %s [OPTIONS]\n\n%s.\n%s\nOptions:\n", command->name,
           command->operands, command->summary, command->details);
    for (size_t id = 0; id < OPTION_COUNT; id++)
        if ((command->options | TAKES(HELP)) >> id & 1)
            print_option(&option_specs[id]);
    if (command->options & (TAKES(WITH) | TAKES(SHAPE)))
        putchar('\n');
    for (size_t i = 0; games[i] && command->options & TAKES(WITH); i++)
        print_names(games[i], false);
    for (size_t i = 0; games[i] && command->options & TAKES(SHAPE); i++)
        print_names(games[i], true);
    printf("\nExamples:\n%s", command->examples);
}
