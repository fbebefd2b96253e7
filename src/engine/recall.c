#include "engine/recall.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/threads.h"
#include "engine/finding.h"

#include <dirent.h>
#include <string.h>
#include <unistd.h>

// Once one has failed, the user is waiting for the report.
static const double seconds_after_failure = 1;

// NAME-LABEL-HASH.in. Where the solution was not to blame, it has nothing to mend.
static bool is_finding_of(const struct problem *problem, const char *file) {
    static const char *const left_out[] = {"oracle-", "checker-", UNCONFIRMED_LABEL "-"};
    const size_t length = strlen(problem->name), size = strlen(file), end = strlen("-123456.in");
    if (size <= length + end + 1 || strncasecmp(file, problem->name, length) != 0 ||
        file[length] != '-' || file[size - end] != '-' ||
        strcmp(file + size - strlen(".in"), ".in") != 0)
        return false;
    const char *label = file + length + 1;
    for (size_t i = 0; i < COUNT_OF(left_out); i++)
        if (strncmp(label, left_out[i], strlen(left_out[i])) == 0)
            return false;
    // A game's labels are also those of `compare` and of the fuzz targets.
    return problem->answer || strchr(label, '-') == file + size - end;
}

static struct known_tests list_findings(const struct problem *problem, const char *folder) {
    struct known_tests found = {0};
    DIR *listing = opendir(folder);
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        char *path = text_format("%s%s%s", folder, folder[strlen(folder) - 1] == '/' ? "" : "/",
                                 entry->d_name);
        if (is_finding_of(problem, entry->d_name) && is_readable_test(path))
            known_tests_add(&found, path);
        free(path);
    }
    if (listing)
        closedir(listing);
    return found;
}

// The saved answer may be that of an oracle that has been mended since, so it is never used.
static struct run run_again(struct worker *worker, struct test *test, bool had_answer) {
    test->oracle_may_fail = true;
    struct run run = NO_RUN;
    if (had_answer || worker->problem->answer)
        run = worker_answer(worker, test);
    else
        test->skip = SKIP_BEYOND_REACH;
    if (is_failure(run.verdict) || !worker_may_run(worker, test))
        return run;
    run = worker_judge(worker, BUILD_PLAIN, test);
    if (run.verdict != VERDICT_AC || !has_build(worker->solution.program, BUILD_SANITIZED))
        return run;
    struct run sanitized = worker_judge(worker, BUILD_SANITIZED, test);
    run_free(is_failure(sanitized.verdict) ? &run : &sanitized);
    return is_failure(sanitized.verdict) ? sanitized : run;
}

struct recall recall_findings(const struct search_plan *plan, const char *folder,
                              struct search_result *result) {
    const double start = clock_seconds();
    struct recall recall = {0};
    struct known_tests saved = list_findings(plan->problem, folder);
    struct worker worker = worker_open(plan->problem, plan->program);
    worker.starts_afresh = true;
    double deadline = 0;
    show_status(saved.count > 0 ? "Running the saved findings." : "");
    for (size_t i = 0; i < saved.count && !interrupted(); i++) {
        const char *path = saved.items[i].input_path;
        const bool had_answer = saved.items[i].answer_path,
                   in_time = !result->failed || clock_seconds() < deadline;
        char *stem = text_copy(path, strlen(path) - strlen(".in")).bytes;
        struct test test = {0};
        const bool ours = plan->problem->recall(worker.workspace, stem, &test);
        struct run run = ours && in_time ? run_again(&worker, &test, had_answer) : NO_RUN;
        if (blames(&run, ROLE_SOLUTION))
            WORDS_ADD(&recall.failing, stem);
        else if (run.verdict == VERDICT_AC && (test.expected.bytes || !had_answer))
            recall.mended++;
        else
            recall.unchecked += ours;
        if (blames(&run, ROLE_SOLUTION) && !result->failed) {
            count_test(result, &test, STAGE_SAVED);
            note_run(result, &test, STAGE_SAVED, &run);
            deadline = clock_seconds() + seconds_after_failure;
        }
        run_free(&run);
        test_free(&test);
        free(stem);
    }
    show_status("");
    worker_close(&worker);
    known_tests_free(&saved);
    result->seconds = clock_seconds() - start;
    return recall;
}
