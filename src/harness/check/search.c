#include "harness/check/search.h"

#include "base/clock.h"
#include "base/memory.h"
#include "harness/workers.h"

#include <pthread.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <string.h>

// After the first pass. Starting a sanitized program takes ten times as long.
enum { SANITIZED_ONE_IN = 7 };

struct search {
    const struct search_plan *plan;
    struct schedule schedule;
    double start;
    _Atomic uint64_t next_turn, failed_turn, inputs_done;
    atomic_bool needs_large_stack;
    sem_t places;             // one for each program that may run at a time
    pthread_mutex_t emptying; // held by whoever is taking all the places

    pthread_mutex_t lock; // guards `result`
    struct search_result result;
};

void note_trial(struct search_result *result, const struct exam *exam, struct trial *trial) {
    if (is_failure(trial->verdict)) {
        result->failed = true;
        input_copy(&result->failing, &exam->cases);
        trial_free(&result->trial);
        result->trial = *trial;
        *trial = (struct trial){.verdict = VERDICT_NONE};
    } else if (trial->build == BUILD_SANITIZED) {
        result->sanitized_inputs += trial->verdict == VERDICT_AC;
        result->inconclusive_inputs += trial->verdict == VERDICT_NONE && !interrupted();
    } else if (trial->verdict == VERDICT_AC) {
        result->slowest_seconds = MAX(result->slowest_seconds, trial->report.cpu_seconds);
        result->peak_bytes = MAX(result->peak_bytes, trial->report.peak_bytes);
        result->spacing_differs |= strcmp(trial->output.bytes, exam->expected.bytes) != 0;
    }
    trial_free(trial);
}

void count_exam(struct search_result *result, const struct exam *exam, enum stage stage) {
    result->inputs += exam->cases.count > 0;
    result->boards += exam->cases.count;
    result->stage_boards[stage] += exam->cases.count;
    result->skipped += exam->skipped;
}

void search_result_free(struct search_result *result) {
    input_free(&result->failing);
    trial_free(&result->trial);
}

static void take_place(struct search *search) {
    while (sem_wait(&search->places) != 0)
        continue;
}

static struct trial run_in_turn(struct search *search, struct stand *stand, enum build build,
                                struct run_limits limits, const struct exam *exam) {
    pthread_mutex_lock(&search->emptying);
    take_place(search);
    pthread_mutex_unlock(&search->emptying);
    const struct trial trial = run_trial(stand, build, limits, exam->input, exam->expected);
    sem_post(&search->places);
    return trial;
}

// Programs that run side by side slow each other down, so only a run alone can show a time-out.
static struct trial run_alone(struct search *search, struct stand *stand, const struct exam *exam,
                              uint64_t turn) {
    struct trial trial = {.verdict = VERDICT_NONE};
    pthread_mutex_lock(&search->emptying);
    for (size_t i = 0; i < search->plan->jobs; i++)
        take_place(search);
    if (turn < search->failed_turn)
        trial = run_trial(stand, BUILD_PLAIN, limits_of(stand->program, BUILD_PLAIN), exam->input,
                          exam->expected);
    if (is_failure(trial.verdict)) {
        pthread_mutex_lock(&search->lock);
        search->failed_turn = MIN(search->failed_turn, turn);
        pthread_mutex_unlock(&search->lock);
    }
    for (size_t i = 0; i < search->plan->jobs; i++)
        sem_post(&search->places);
    pthread_mutex_unlock(&search->emptying);
    return trial;
}

static void try_usual_stack(struct search *search, struct stand *stand, const struct exam *exam) {
    struct run_limits limits = limits_of(stand->program, BUILD_PLAIN);
    const uint64_t usual = (uint64_t)USUAL_STACK_MB << 20;
    if (search->needs_large_stack || limits.stack_bytes <= usual ||
        stand->program->language == LANGUAGE_JAVA)
        return;
    limits.stack_bytes = usual;
    struct trial trial = run_in_turn(search, stand, BUILD_PLAIN, limits, exam);
    if (trial.verdict == VERDICT_RE)
        search->needs_large_stack = true;
    trial_free(&trial);
}

static void take_turn(struct search *search, struct stand *stand, const struct exam *exam,
                      enum stage stage, uint64_t turn) {
    const struct program *program = stand->program;
    const bool first_pass = turn < first_pass_length(&search->schedule);
    struct trial plain = {.verdict = VERDICT_NONE}, sanitized = {.verdict = VERDICT_NONE};
    if (exam->cases.count > 0)
        plain = run_in_turn(search, stand, BUILD_PLAIN, limits_of(program, BUILD_PLAIN), exam);
    const bool was_slow = plain.verdict == VERDICT_TLE;
    if (was_slow) {
        trial_free(&plain);
        plain = run_alone(search, stand, exam, turn);
    }
    const bool passed = plain.verdict == VERDICT_AC;
    if (passed && turn < search->failed_turn && program->commands[BUILD_SANITIZED].count > 0 &&
        (first_pass || turn % SANITIZED_ONE_IN == 0))
        sanitized =
            run_in_turn(search, stand, BUILD_SANITIZED, limits_of(program, BUILD_SANITIZED), exam);
    // Deep recursion shows as resident memory. A large frame may not, but fails on any input.
    if (passed && first_pass && turn < search->failed_turn &&
        (turn == 0 || plain.report.peak_bytes > (uint64_t)USUAL_STACK_MB << 20))
        try_usual_stack(search, stand, exam);

    pthread_mutex_lock(&search->lock);
    struct search_result *result = &search->result;
    const bool judged = plain.verdict != VERDICT_NONE || exam->cases.count == 0;
    if (judged && turn <= search->failed_turn) {
        count_exam(result, exam, stage);
        result->first_pass_left -= first_pass;
        result->slow_once += was_slow && passed;
        if (is_failure(plain.verdict) || is_failure(sanitized.verdict))
            search->failed_turn = turn;
        note_trial(result, exam, &plain);
        note_trial(result, exam, &sanitized);
        search->inputs_done++;
    }
    pthread_mutex_unlock(&search->lock);
    trial_free(&plain);
    trial_free(&sanitized);
}

static bool time_is_up(const struct search *search) {
    return interrupted() || clock_seconds() - search->start > search->plan->seconds;
}

struct desk {
    struct stand stand;
    struct examiner examiner;
    struct exam exam;
};

static struct desk desk_open(const struct search_plan *plan) {
    return (struct desk){.stand = {.program = plan->program}, .examiner = examiner_new(plan->game)};
}

static void desk_close(struct desk *desk) {
    exam_free(&desk->exam);
    examiner_free(&desk->examiner);
    stand_close(&desk->stand);
}

static void prepare_and_take(struct search *search, struct desk *desk, uint64_t turn) {
    const enum stage stage = scheduled_exam(&search->schedule, turn, &desk->examiner, &desk->exam);
    take_turn(search, &desk->stand, &desk->exam, stage, turn);
}

static void work(void *context, size_t worker) {
    (void)worker;
    struct search *search = context;
    struct desk desk = desk_open(search->plan);
    for (uint64_t turn; !time_is_up(search) && (turn = search->next_turn++) < search->failed_turn;)
        prepare_and_take(search, &desk, turn);
    desk_close(&desk);
}

// However slow the program, it passes no stage unseen: each that time left out gets one input.
static void visit_missed_stages(struct search *search) {
    struct desk desk = desk_open(search->plan);
    uint64_t first = 0;
    for (enum stage stage = STAGE_REGRESSIONS; stage <= STAGE_LIMITS; stage++) {
        const uint64_t end = search->schedule.stage_ends[stage];
        if (first < end && search->next_turn <= first && !search->result.failed && !interrupted())
            prepare_and_take(search, &desk, stage == STAGE_LIMITS ? first : end - 1);
        first = end;
    }
    desk_close(&desk);
}

static struct progress progress(void *context) {
    const struct search *search = context;
    return (struct progress){search->inputs_done, "inputs",
                             (clock_seconds() - search->start) / search->plan->seconds};
}

struct search_result search_for_failure(const struct search_plan *plan) {
    struct search search = {.plan = plan,
                            .schedule = schedule_new(plan->game, &plan->request, plan->seed),
                            .start = clock_seconds(),
                            .failed_turn = UINT64_MAX,
                            .emptying = PTHREAD_MUTEX_INITIALIZER,
                            .lock = PTHREAD_MUTEX_INITIALIZER};
    search.result.first_pass_left = first_pass_length(&search.schedule);
    sem_init(&search.places, 0, (unsigned)plan->jobs);
    // One thread more than there are places makes the next input while the programs run.
    run_workers(&(struct job){work, progress, &search}, plan->jobs + 1);
    visit_missed_stages(&search);
    sem_destroy(&search.places);
    schedule_free(&search.schedule);
    search.result.needs_large_stack = search.needs_large_stack;
    search.result.seconds = clock_seconds() - search.start;
    return search.result;
}
