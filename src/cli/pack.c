#include "base/clock.h"
#include "base/escape.h"
#include "base/files.h"
#include "base/memory.h"
#include "cli/commands.h"
#include "cli/settings.h"
#include "harness/check/autopsy.h"
#include "harness/check/suite.h"
#include "harness/workers.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

enum layout { LAYOUT_FLAT, LAYOUT_KATTIS };

// Luogu takes 100 MB unpacked and 50 MB zipped; these files zip to less than half.
static const size_t most_bytes = 100000000;

struct suspect {
    struct program program;
    enum verdict *verdicts; // for each test so far
    size_t tested, capacity, kills;
};

struct packing {
    const struct arguments *arguments;
    enum layout layout;
    uint64_t seed;
    struct suite suite;
    struct suspect *suspects;
    size_t suspect_count;
};

static void require_empty(const char *folder) {
    DIR *listing = opendir(folder);
    if (!listing && errno == ENOENT)
        return;
    if (!listing)
        die(STATUS_BAD_INPUT, "cannot use %s: %s", folder, strerror(errno));
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            die(STATUS_BAD_INPUT, "%s is not empty; name a new folder", folder);
    closedir(listing);
}

static void stop_if_interrupted(void) {
    if (interrupted())
        die(STATUS_NO_VERDICT, "interrupted; nothing was written");
}

static void run_new_tests(struct suspect *suspect, const struct suite *suite) {
    struct stand stand = {.program = &suspect->program};
    const struct run_limits limits = limits_of(&suspect->program, BUILD_PLAIN);
    suspect->verdicts =
        reserve(suspect->verdicts, &suspect->capacity, suite->count, sizeof(enum verdict));
    for (; suspect->tested < suite->count; suspect->tested++) {
        const struct test *test = &suite->tests[suspect->tested];
        struct trial trial = run_trial(&stand, BUILD_PLAIN, limits, test->input, test->expected);
        if (trial.verdict == VERDICT_TLE && suspect->kills == 0) {
            trial_free(&trial);
            trial = run_trial(&stand, BUILD_PLAIN, limits, test->input, test->expected);
        }
        suspect->verdicts[suspect->tested] = trial.verdict;
        suspect->kills += is_failure(trial.verdict);
        trial_free(&trial);
    }
    stand_close(&stand);
    stop_if_interrupted();
}

static void hunt(struct packing *packing, size_t number) {
    const struct search_plan plan = {.game = packing->arguments->game,
                                     .program = &packing->suspects[number].program,
                                     .request = {.set = BOARDS_CONTEST},
                                     .seed = packing->seed,
                                     .seconds = option_real(packing->arguments, OPTION_TIME),
                                     .jobs = processor_count()};
    struct search_result result = search_for_failure(&plan);
    if (result.failed) {
        struct autopsy autopsy = examine_failure(&plan, &result);
        char *about = text_format("against program %zu", number + 1);
        if (packing->suite.bytes + autopsy.exam.input.size + autopsy.exam.expected.size <=
            most_bytes)
            suite_add(&packing->suite, plan.game, &autopsy.exam, about);
        else
            complain("the input that fails %s would make the set too large", plan.program->name);
        free(about);
        autopsy_free(&autopsy);
    }
    search_result_free(&result);
}

// Without an ending, and relative to the pack's folder.
static char *test_name(const struct packing *packing, size_t test) {
    const char *folder = packing->layout == LAYOUT_FLAT ? ""
                         : test == 0                    ? "data/sample/"
                                                        : "data/secret/";
    return text_format("%s%s%03zu", folder, packing->arguments->game->name, test + 1);
}

// All the files or none.
static void write_tests(const struct packing *packing, const char *folder) {
    struct words written = {0};
    for (size_t i = 0; i < 2 * packing->suite.count; i++) {
        const struct test *test = &packing->suite.tests[i / 2];
        const char *ending = i % 2 == 0 ? "in" : packing->layout == LAYOUT_FLAT ? "out" : "ans";
        char *name = test_name(packing, i / 2),
             *path = text_format("%s/%s.%s", folder, name, ending);
        char *parent = text_format("%.*s", (int)(file_name(path) - path), path);
        if (!make_folders(parent) || !file_create(path, i % 2 ? test->expected : test->input)) {
            const int error = errno;
            for (size_t j = 0; j < written.count; j++)
                unlink(written.items[j]);
            die(STATUS_NO_VERDICT, "cannot write %s: %s", path, strerror(error));
        }
        WORDS_ADD(&written, path);
        free(parent);
        free(path);
        free(name);
    }
    words_free(&written);
}

static void print_table(const struct packing *packing) {
    const int width = packing->layout == LAYOUT_FLAT ? 8 : 20;
    printf("%-*s cases       bytes", width, "test");
    for (size_t i = 0; i < packing->suspect_count; i++)
        printf("  %3zu", i + 1);
    puts("  about");
    for (size_t test = 0; test < packing->suite.count; test++) {
        const struct test *shown = &packing->suite.tests[test];
        char *name = test_name(packing, test);
        printf("%-*s %5zu %11s", width, name, shown->cases, grouped(shown->input.size).digits);
        for (size_t i = 0; i < packing->suspect_count; i++) {
            const enum verdict verdict = packing->suspects[i].verdicts[test];
            printf("  %3s", is_failure(verdict) ? verdict_name(verdict) : ".");
        }
        printf("  %s\n", shown->about);
        free(name);
    }
    putchar('\n');
    for (size_t i = 0; i < packing->suspect_count; i++) {
        const struct suspect *suspect = &packing->suspects[i];
        printf("Program %zu, ", i + 1);
        escape_shell_word(stdout, suspect->program.name);
        if (suspect->kills)
            printf(", fails %zu test%s.\n", suspect->kills, plural(suspect->kills));
        else
            puts(", PASSES every test, and the search found no input that fails it.");
    }
}

static void prepare_suspects(struct packing *packing) {
    const struct words *paths = &packing->arguments->against;
    struct program_request request = chosen_limits(packing->arguments);
    packing->suspects = allocate(paths->count, sizeof *packing->suspects);
    for (; packing->suspect_count < paths->count; packing->suspect_count++) {
        request.path = paths->items[packing->suspect_count];
        struct program *program = &packing->suspects[packing->suspect_count].program;
        *program = program_prepare(&request);
        if (program->compile_error)
            die(STATUS_BAD_INPUT, "%s does not compile:\n%s", request.path, program->compile_error);
    }
}

static int pack(const struct arguments *arguments) {
    const char *folder = first_operand(arguments);
    if (!folder || !*folder)
        die(STATUS_BAD_INPUT, "name the folder to write: referee pack GAME DIR");
    struct packing packing = {.arguments = arguments,
                              .layout = (enum layout)option_choice(arguments, OPTION_LAYOUT),
                              .seed = chosen_seed(arguments)};
    option_real(arguments, OPTION_TIME); // a bad value is refused before the work, not after
    require_empty(folder);
    interrupts_catch();
    prepare_suspects(&packing);
    show_status("Making the tests.");
    suite_generate(&packing.suite, arguments->game, packing.seed);
    show_status("");
    stop_if_interrupted();
    for (size_t i = 0; i < packing.suspect_count; i++) {
        run_new_tests(&packing.suspects[i], &packing.suite);
        if (packing.suspects[i].kills == 0)
            hunt(&packing, i);
    }
    int status = STATUS_OK;
    for (size_t i = 0; i < packing.suspect_count; i++) {
        run_new_tests(&packing.suspects[i], &packing.suite);
        status = packing.suspects[i].kills ? status : STATUS_FINDING;
    }
    write_tests(&packing, folder);
    print_table(&packing);
    printf("Wrote %zu tests, %.1f MB, in ", packing.suite.count, (double)packing.suite.bytes / 1e6);
    escape_shell_word(stdout, folder);
    printf(", seed %" PRIu64 "\n", packing.seed);
    for (size_t i = 0; i < packing.suspect_count; i++) {
        program_free(&packing.suspects[i].program);
        free(packing.suspects[i].verdicts);
    }
    free(packing.suspects);
    suite_free(&packing.suite);
    return status;
}

const struct command pack_command = {
    .name = "pack",
    .operands = " DIR",
    .summary = "Write a judge's test set, with answers",
    .details =
        "It covers edge cases, every shape and the limits. DIR must be new or empty. For each\n"
        "--against program that would pass, it searches for an input that fails it and adds that;\n"
        "if one still passes, the set is written and the exit status is 1.\n",
    .examples = "  referee pack hex tests\n"
                "  referee pack mine problem --layout kattis\n"
                "  referee pack mine tests --stack-limit 8 --against slow.cpp --against wrong.py\n",
    .options = TAKES(SEED) | TAKES(LAYOUT) | TAKES(AGAINST) | TAKES(TIME) | TAKES_LIMITS,
    .most_operands = 1,
    .run = pack,
};
