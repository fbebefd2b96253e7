#include "base/clock.h"
#include "base/escape.h"
#include "base/excerpt.h"
#include "base/threads.h"
#include "cli/commands.h"
#include "cli/setup.h"
#include "engine/pack_files.h"

#include <inttypes.h>
#include <stdlib.h>

static void print_table(const struct pack *pack, enum layout layout) {
    const int width = layout == LAYOUT_FLAT ? 8 : 20;
    printf("%-*s cases       bytes", width, "test");
    for (size_t i = 0; i < pack->suspect_count; i++)
        printf("  %3zu", i + 1);
    puts("  about");
    for (size_t test = 0; test < pack->count; test++) {
        const struct test *shown = &pack->tests[test].test;
        char *name = pack_test_name(pack, layout, test);
        printf("%-*s %5zu %11s", width, name, shown->cases, grouped(shown->input.size).digits);
        for (size_t i = 0; i < pack->suspect_count; i++) {
            const enum verdict verdict = pack->suspects[i].verdicts[test];
            printf("  %3s", is_failure(verdict) ? verdict_name(verdict) : ".");
        }
        printf("  %s\n", pack->tests[test].about);
        free(name);
    }
    putchar('\n');
    for (size_t i = 0; i < pack->suspect_count; i++) {
        const struct suspect *suspect = &pack->suspects[i];
        printf("Program %zu, ", i + 1);
        escape_shell_word(stdout, suspect->program.name);
        if (suspect->kills)
            printf(", fails %zu test%s.\n", suspect->kills, plural(suspect->kills));
        else
            puts(", PASSES every test, and the search found no input that fails it.");
    }
}

static int write_pack(const struct arguments *arguments) {
    const enum problem_kind kind = chosen_kind(arguments);
    if (kind == KIND_GENERATOR)
        die(STATUS_BAD_INPUT, "pack needs mine, hex or a .format file");
    if (kind == KIND_FORMAT && !arguments->given[OPTION_ORACLE_PROGRAM])
        die(STATUS_BAD_INPUT, "pack needs --oracle, a solution that writes the answers");
    const char *folder = first_operand(arguments);
    if (!folder || !*folder)
        die(STATUS_BAD_INPUT, "name the folder to write: referee pack PROBLEM DIR");
    const enum layout layout = (enum layout)option_choice(arguments, OPTION_LAYOUT);
    struct search_plan plan = {.seed = chosen_seed(arguments),
                               .seconds = option_real(arguments, OPTION_TIME),
                               .jobs = processor_count()};
    struct program_request request = chosen_limits(arguments);
    require_empty_folder(folder);
    struct setup setup;
    setup_open(&setup, arguments);
    interrupts_catch();
    setup_build_or_die(&setup);
    struct problem *problem = setup.problem;
    problem_start_reach(problem, plan.seconds);
    struct pack pack = {.problem = plan.problem = problem};
    request.usual = problem->limits;
    for (size_t i = 0; i < arguments->every[OPTION_AGAINST].count; i++) {
        request.path = arguments->every[OPTION_AGAINST].items[i];
        pack_add_suspect(&pack, &request);
    }
    pack_fill(&pack, plan);
    pack_write(&pack, layout, folder);
    print_table(&pack, layout);
    printf("Wrote %zu tests, %.1f MB, in ", pack.count, (double)pack.bytes / 1e6);
    escape_shell_word(stdout, folder);
    printf(", seed %" PRIu64 "\n", plan.seed);
    if (problem->left_out)
        show_line(stderr, "Note:", problem->left_out);
    int status = STATUS_OK;
    for (size_t i = 0; i < pack.suspect_count; i++)
        status = pack.suspects[i].kills ? status : STATUS_FINDING;
    pack_free(&pack);
    setup_close(&setup);
    return status;
}

const struct command pack_command = {
    .name = "pack",
    .operands = "PROBLEM DIR",
    .summary = "Write a judge's test set, with answers",
    .details =
        "PROBLEM is mine, hex, or a .format file with --oracle. The set covers edge cases, every "
        "shape\n"
        "and the limits. DIR must be new or empty. For each --against program that would pass, it\n"
        "searches for an input that fails it and adds that; if one still passes, the set is "
        "written\n"
        "and the exit status is 1.\n",
    .examples = "  referee pack hex tests\n"
                "  referee pack knapsack.format tests --oracle sol.cpp --where 'n <= 20'\n"
                "  referee pack mine problem --layout kattis\n"
                "  referee pack mine tests --stack-limit 8 --against slow.cpp --against wrong.py\n",
    .options = TAKES(SEED) | TAKES(LAYOUT) | TAKES(AGAINST) | TAKES(TIME) | TAKES(UNCAPPED) |
               TAKES(WHERE) | TAKES_ANSWERS | TAKES_LIMITS,
    .most_operands = 1,
    .run = write_pack,
};
