#include "cli/settings.h"

#include "base/clock.h"
#include "base/threads.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

uint64_t chosen_seed(const struct arguments *arguments) {
    if (arguments->given[OPTION_SEED])
        return option_count(arguments, OPTION_SEED);
    return scramble((uint64_t)(clock_seconds() * 1e9) ^ (uint64_t)getpid() << 40) % 1000000000;
}

size_t chosen_jobs(const struct arguments *arguments) {
    return arguments->given[OPTION_JOBS] ? (size_t)option_count(arguments, OPTION_JOBS)
                                         : processor_count();
}

const struct solver *chosen_solver(const struct arguments *arguments, enum option_id id) {
    const struct game *game = chosen_game(arguments);
    struct words names = {0};
    for (size_t i = 0; i < game->solver_count; i++)
        if (id != OPTION_ORACLE || game->solvers[i].kind == SOLVER_ORACLE)
            WORDS_ADD(&names, game->solvers[i].name);
    return &game->solvers[pick(id == OPTION_ORACLE ? "oracle" : "solver",
                               option_text(arguments, id), names)];
}

static const struct shape *chosen_shape(const struct arguments *arguments) {
    const struct game *game = chosen_game(arguments);
    struct words names = {0};
    for (size_t i = 0; i < game->shape_count; i++)
        WORDS_ADD(&names, game->shapes[i].name);
    return &game->shapes[pick("shape", arguments->given[OPTION_SHAPE], names)];
}

struct board_request chosen_boards(const struct arguments *arguments, enum board_set usual_set,
                                   enum option_id size) {
    const struct game *game = chosen_game(arguments);
    const char *const *given = arguments->given;
    if (given[OPTION_MINES] && !game->counts_marks)
        die(STATUS_BAD_INPUT, "%s has no mines; use --density", game->name);
    uint64_t sides[2] = {0, 0};
    if (given[size] && (!parse_pair(given[size], "xX*\xc3\x97", sides) ||
                        sides[0] - 1 >= BOARD_MAX_SIDE || sides[1] - 1 >= BOARD_MAX_SIDE))
        die(STATUS_BAD_INPUT, "--%s: expected N or RxC with sides from 1 to %d, found '%s'",
            option_specs[size].name, BOARD_MAX_SIDE, given[size]);
    const struct board_request request = {
        .set = given[OPTION_BOARDS] ? (enum board_set)option_choice(arguments, OPTION_BOARDS)
                                    : usual_set,
        .shape = given[OPTION_SHAPE] ? chosen_shape(arguments) : NULL,
        .rows = (uint32_t)sides[0],
        .cols = (uint32_t)sides[1],
        .has_marks = given[OPTION_MINES] != NULL,
        .has_density = given[OPTION_DENSITY] != NULL,
        .marks = option_count(arguments, OPTION_MINES),
        .density = option_real(arguments, OPTION_DENSITY)};
    const char *problem = request_problem(game, &request);
    if (problem)
        die(STATUS_BAD_INPUT, "%s", problem);
    return request;
}

static const char *plain_file_name(const struct arguments *arguments, enum option_id id) {
    const char *name = arguments->given[id];
    if (name && (strchr(name, '/') || strcmp(name, ".") == 0 || strcmp(name, "..") == 0))
        die(STATUS_BAD_INPUT, "--%s: expected a file name with no folder, found '%s'",
            option_specs[id].name, name);
    return name;
}

double chosen_seconds(const struct arguments *arguments) {
    char *rest;
    const bool is_zero = strtod(option_text(arguments, OPTION_TIME), &rest) == 0 && !*rest;
    return is_zero ? 0 : option_real(arguments, OPTION_TIME);
}

struct known_tests chosen_tests(const struct arguments *arguments) {
    struct known_tests known = {0};
    const struct words *paths = &arguments->every[OPTION_INPUTS];
    for (size_t i = 0; i < paths->count; i++)
        known_tests_add(&known, paths->items[i]);
    exit_on_error();
    return known;
}

struct program_request chosen_limits(const struct arguments *arguments) {
    return (struct program_request){
        .limits = {.seconds = option_real(arguments, OPTION_TIME_LIMIT),
                   .memory_mb = option_count(arguments, OPTION_MEMORY_LIMIT),
                   .stack_mb = option_count(arguments, OPTION_STACK_LIMIT),
                   .input_name = plain_file_name(arguments, OPTION_INPUT_NAME),
                   .output_name = plain_file_name(arguments, OPTION_OUTPUT_NAME)}};
}

void refuse_options(const struct arguments *arguments, uint64_t options, const char *reason) {
    for (size_t id = 0; id < OPTION_COUNT; id++)
        if (options >> id & 1 && arguments->given[id])
            die(STATUS_BAD_INPUT, "--%s cannot go with %s", option_specs[id].name, reason);
}
