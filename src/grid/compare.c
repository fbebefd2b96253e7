#include "grid/compare.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/threads.h"
#include "grid/cases.h"

#include <pthread.h>
#include <stdatomic.h>

enum { BATCH_BOARDS = 64, BATCH_CELLS = 1 << 16, BALANCED_CELLS = 144, TEXT_ONE_IN = 8 };

struct run {
    const struct compare_plan *plan;
    double start;
    uint64_t size, batch_size;
    _Atomic uint64_t next, visited;
    _Atomic uint64_t stop_at; // no board from this one on can change the result
    atomic_bool cut_short;

    pthread_mutex_t lock; // guards the rest
    struct compare_result result;
    size_t files_opened;
    uint64_t boards_read;
    struct scanner scanner;
    struct case_reader reader; // has no scanner between files
};

uint64_t shard_size(const struct compare_plan *plan) {
    return plan->total / plan->shard_count + (plan->shard < plan->total % plan->shard_count);
}

static bool should_stop(struct run *run) {
    if (interrupted() ||
        (run->plan->seconds > 0 && clock_seconds() - run->start > run->plan->seconds))
        run->cut_short = true;
    return run->cut_short;
}

static void close_file(struct run *run) {
    if (run->scanner.error)
        run->result.bad_input = text_format("%s", run->scanner.error);
    scanner_close(&run->scanner);
    run->reader.scanner = NULL;
}

// Files are read without a kernel, so that the oracle's board owes nothing to the code under test.
static bool read_board(struct run *run, struct board *board) {
    const struct compare_plan *plan = run->plan;
    while (!run->result.bad_input &&
           (run->reader.scanner || run->files_opened < plan->file_count)) {
        if (!run->reader.scanner) {
            scanner_open(&run->scanner, plan->files[run->files_opened++]);
            run->reader =
                (struct case_reader){.game = plan->comparison.game, .scanner = &run->scanner};
        }
        if (!read_case(&run->reader, board))
            close_file(run);
        else if (run->boards_read++ % plan->shard_count == plan->shard)
            return true;
    }
    return false;
}

struct claim {
    uint64_t first, count;
};

static struct claim claim_batch(struct run *run, struct input *batch) {
    batch->count = 0;
    if (run->plan->source != SOURCE_FILES) {
        const uint64_t first = atomic_fetch_add(&run->next, run->batch_size);
        return (struct claim){first,
                              first < run->size ? MIN(run->batch_size, run->size - first) : 0};
    }
    pthread_mutex_lock(&run->lock);
    for (size_t cells = 0; cells < BATCH_CELLS && batch->count < BATCH_BOARDS;) {
        struct board *board = input_add(batch);
        if (!read_board(run, board)) {
            batch->count--;
            break;
        }
        cells += board_cells(board);
    }
    const struct claim claim = {atomic_fetch_add(&run->next, batch->count), batch->count};
    pthread_mutex_unlock(&run->lock);
    return claim;
}

// Returns false for a board that is not part of the run.
static bool make_board(const struct compare_plan *plan, uint64_t number, void *workspace,
                       struct board *board) {
    const struct game *game = plan->comparison.game;
    if (plan->source == SOURCE_EXHAUSTIVE) {
        enumerate_board(game, plan->request.rows, plan->request.cols, number, board);
        return board_in_set(game, board, plan->request.set);
    }
    struct choices choices = choices_seeded(plan->seed, number);
    generate_balanced(game, &plan->request, BALANCED_CELLS, workspace, &choices, board);
    return true;
}

static void count_judgement(struct board_tally *tally, const struct game *game,
                            const struct judgement *judgement) {
    if (judgement->agreement == SKIPPED) {
        tally->skipped += !interrupted();
        return;
    }
    tally->judged++;
    tally->by_oracle[judgement->ruling.oracle - game->solvers]++;
    tally->by_word[answer_word(game, judgement->ruling.answer)]++;
}

static void record_failure(struct run *run, uint64_t position, const struct input *batch,
                           size_t index, const struct judgement *judgement) {
    pthread_mutex_lock(&run->lock);
    if (position < run->stop_at) {
        run->stop_at = position;
        run->result.disagreed = true;
        run->result.judgement = *judgement;
        input_copy(&run->result.failing, batch);
        run->result.failing.count = index + 1;
    }
    pthread_mutex_unlock(&run->lock);
}

static void add_tally(struct board_tally *sum, const struct board_tally *part) {
    sum->judged += part->judged;
    sum->skipped += part->skipped;
    for (size_t i = 0; i < MAX_SOLVERS; i++)
        sum->by_oracle[i] += part->by_oracle[i];
    for (size_t i = 0; i < MAX_WORDS; i++)
        sum->by_word[i] += part->by_word[i];
}

static void work(void *context) {
    struct run *run = context;
    const struct compare_plan *plan = run->plan;
    const struct game *game = plan->comparison.game;
    void *workspace = game->workspace_new();
    struct input batch = {0};
    struct board_tally tally = {0};
    while (!run->cut_short) {
        const struct claim claim = claim_batch(run, &batch);
        if (claim.count == 0 || claim.first >= run->stop_at)
            break;
        for (size_t i = 0; i < claim.count && claim.first + i < run->stop_at && !should_stop(run);
             i++) {
            const uint64_t number = (claim.first + i) * plan->shard_count + plan->shard;
            if (plan->source != SOURCE_FILES &&
                !make_board(plan, number, workspace, input_add(&batch)))
                continue;
            const bool through_text =
                plan->source == SOURCE_FILES || scramble(number) % TEXT_ONE_IN == 0;
            const struct judgement judgement =
                judge_board(&plan->comparison, workspace, &batch.boards[i], through_text);
            count_judgement(&tally, game, &judgement);
            if (judgement.agreement == SKIPPED && interrupted())
                run->cut_short = true;
            if (is_disagreement(judgement.agreement))
                record_failure(run, claim.first + i, &batch, i, &judgement);
        }
        run->visited += claim.count;
    }
    pthread_mutex_lock(&run->lock);
    add_tally(&run->result.tally, &tally);
    pthread_mutex_unlock(&run->lock);
    input_free(&batch);
    game->workspace_free(workspace);
}

static struct progress progress(void *context) {
    const struct run *run = context;
    const struct compare_plan *plan = run->plan;
    const double by_count =
        plan->total < UINT64_MAX ? (double)run->visited / (double)run->size : -1;
    const double by_time = plan->seconds > 0 ? (clock_seconds() - run->start) / plan->seconds : -1;
    return (struct progress){run->visited, "boards", MAX(by_count, by_time)};
}

struct compare_result run_comparisons(const struct compare_plan *plan) {
    const size_t cells = (size_t)plan->request.rows * plan->request.cols;
    struct run run = {.plan = plan,
                      .start = clock_seconds(),
                      .size = shard_size(plan),
                      .batch_size = cells > BATCH_CELLS / BATCH_BOARDS ? BATCH_CELLS / cells + 1
                                                                       : BATCH_BOARDS,
                      .stop_at = UINT64_MAX,
                      .lock = PTHREAD_MUTEX_INITIALIZER};
    run_threads(&(struct job){work, progress, &run}, plan->jobs);
    if (run.reader.scanner)
        close_file(&run);
    run.result.seconds = clock_seconds() - run.start;
    run.result.complete = !run.cut_short && !run.result.disagreed && !run.result.bad_input;
    return run.result;
}
