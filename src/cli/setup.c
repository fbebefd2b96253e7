#include "cli/setup.h"

#include "base/memory.h"
#include "base/threads.h"
#include "format/problem.h"
#include "generator/build.h"
#include "generator/problem.h"
#include "grid/problem/problem.h"

#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

#define FOR_GAMES (TAKES_BOARDS | TAKES(UNCAPPED) | TAKES(CASES))
#define FOR_FORMATS (TAKES(WHERE) | TAKES(SUBTASK))
#define FOR_GENERATORS (TAKES(GEN_ARGS) | TAKES(PLAIN_RANDOM))

static enum problem_kind kind_named(const char *word) {
    if (!word)
        die(STATUS_BAD_INPUT, "name a problem: mine, hex, a .format file or a generator");
    for (size_t i = 0; games[i]; i++)
        if (strcmp(word, games[i]->name) == 0)
            return KIND_GAME;
    if (!strpbrk(word, "./") && access(word, F_OK) != 0)
        die(STATUS_BAD_INPUT, "unknown game '%s', and there is no such file; choose from mine, hex",
            word);
    require_file(word);
    const char *ending = strrchr(word, '.');
    return ending && strcasecmp(ending, ".format") == 0 ? KIND_FORMAT : KIND_GENERATOR;
}

enum problem_kind chosen_kind(const struct arguments *arguments) {
    const enum problem_kind kind = kind_named(arguments->problem);
    if (kind == KIND_GAME) {
        refuse_options(arguments, FOR_GENERATORS | TAKES_ANSWERS | FOR_FORMATS,
                       "a game, which has its own inputs and answers");
    } else if (kind == KIND_FORMAT) {
        refuse_options(arguments, FOR_GAMES | FOR_GENERATORS,
                       "a format; narrow its inputs with --where");
    } else {
        refuse_options(arguments, FOR_GAMES | TAKES(GUIDED) | FOR_FORMATS,
                       "a generator, which decides on the inputs itself");
    }
    return kind;
}

static void choose_answers(struct setup *setup, const struct arguments *arguments) {
    const char *const *given = arguments->given;
    struct problem *problem = setup->problem;
    if (given[OPTION_CHECKER])
        refuse_options(arguments, TAKES(TOLERANCE) | TAKES(IGNORE_CASE),
                       "--checker, which does all the judging");
    else if (given[OPTION_CHECKER_STYLE])
        die(STATUS_BAD_INPUT, "--checker-style needs --checker");
    problem->judge =
        (struct judge){.checker = given[OPTION_CHECKER] ? &setup->programs[ROLE_CHECKER] : NULL,
                       .style = (enum checker_style)option_choice(arguments, OPTION_CHECKER_STYLE),
                       .leniency = {given[OPTION_IGNORE_CASE], given[OPTION_TOLERANCE],
                                    option_real(arguments, OPTION_TOLERANCE)}};
    problem->oracle = given[OPTION_ORACLE_PROGRAM] ? &setup->programs[ROLE_ORACLE] : NULL;
    problem->input_name = given[OPTION_INPUT_NAME];
    setup->requests[ROLE_ORACLE].path = given[OPTION_ORACLE_PROGRAM];
    setup->requests[ROLE_ORACLE].sanitize = true;
    setup->requests[ROLE_CHECKER].path = given[OPTION_CHECKER];
}

static bool is_java(const char *path) {
    return path && language_of_source(path) == LANGUAGE_JAVA;
}

static bool starts_slowly(const struct arguments *arguments) {
    return arguments->rest || is_java(first_operand(arguments)) ||
           is_java(arguments->given[OPTION_ORACLE_PROGRAM]);
}

void setup_open(struct setup *setup, const struct arguments *arguments) {
    *setup = (struct setup){.kind = chosen_kind(arguments)};
    for (enum role role = 0; role < ROLE_COUNT; role++)
        setup->requests[role].role = role;
    if (setup->kind == KIND_GAME) {
        const struct board_request boards = chosen_boards(arguments, BOARDS_CONTEST, OPTION_SIZE);
        setup->game = chosen_game(arguments);
        setup->problem = game_problem_new(setup->game, &boards, arguments->given[OPTION_UNCAPPED]);
        return;
    }
    if (setup->kind == KIND_FORMAT) {
        setup->problem = format_problem_new(arguments->problem, &arguments->every[OPTION_WHERE],
                                            starts_slowly(arguments));
    } else {
        setup->requests[ROLE_GENERATOR].path = arguments->problem;
        setup->problem = generator_problem_new(&(struct generator_request){
            arguments->problem, &setup->programs[ROLE_GENERATOR],
            option_text(arguments, OPTION_GEN_ARGS), arguments->given[OPTION_PLAIN_RANDOM]});
    }
    choose_answers(setup, arguments);
}

struct building {
    struct setup *setup;
    atomic_uint next_role;
};

static void build_next(void *context) {
    struct building *building = context;
    for (unsigned role; (role = building->next_role++) < ROLE_COUNT;) {
        const struct program_request *request = &building->setup->requests[role];
        if (request->path || request->command)
            building->setup->programs[role] =
                (role == ROLE_GENERATOR ? generator_prepare : program_prepare)(request);
    }
}

static struct progress built_so_far(void *context) {
    (void)context;
    return (struct progress){.unit = "Building."};
}

const struct program *setup_build(struct setup *setup) {
    for (enum role role = 0; role < ROLE_COUNT; role++)
        if (setup->requests[role].path)
            require_file(setup->requests[role].path);
    run_threads(&(struct job){build_next, built_so_far, &(struct building){.setup = setup}},
                MIN(processor_count(), (size_t)ROLE_COUNT));
    for (enum role role = 0; role < ROLE_COUNT; role++)
        if (setup->programs[role].compile_error)
            return &setup->programs[role];
    return NULL;
}

void setup_build_or_die(struct setup *setup) {
    const struct program *broken = setup_build(setup);
    if (broken)
        die_quoting(STATUS_NO_VERDICT, broken->compile_error,
                    "the %s %s does not compile:", role_name(broken->role), broken->name);
}

void setup_close(struct setup *setup) {
    setup->problem->free(setup->problem);
    for (enum role role = 0; role < ROLE_COUNT; role++)
        program_free(&setup->programs[role]);
}
