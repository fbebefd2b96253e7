#include "engine/reach.h"

#include "base/clock.h"
#include "base/memory.h"

#include <pthread.h>

enum { MOST_POINTS = 64, MOST_LOGGED = 4096 };

// Extents of which none is as hard as another in every way.
struct front {
    struct extent points[MOST_POINTS];
    size_t count;
};

struct reach {
    struct reach_terms terms;
    pthread_mutex_t lock; // guards all below
    struct front quick,
        hard;             // the hardest that it was quick on; the easiest that it was too slow for
    struct front overrun; // the easiest that it overran on
    double start;         // of its first run
    double shortest[2];   // seconds, of a fresh process and of a fork
    double total;         // seconds, of the runs that finished
    double spent;         // seconds, on runs that were not quick
    double probing;       // seconds, on inputs past those that it was too slow for
    uint64_t finished, time_outs, refusals;
    struct oracle_run log[MOST_LOGGED]; // the first
    size_t logged;
};

struct reach *reach_new(struct reach_terms terms) {
    struct reach *reach = allocate(1, sizeof *reach);
    reach->terms = terms;
    pthread_mutex_init(&reach->lock, NULL);
    reach->shortest[false] = reach->shortest[true] = terms.most_seconds;
    return reach;
}

void reach_free(struct reach *reach) {
    free(reach);
}

typedef bool extent_order(struct extent a, struct extent b);

static bool no_easier(struct extent a, struct extent b) {
    return a.total >= b.total && a.longest >= b.longest && a.magnitude >= b.magnitude &&
           a.second >= b.second;
}

static bool no_harder(struct extent a, struct extent b) {
    return no_easier(b, a);
}

static bool has_point(const struct front *front, extent_order *order, struct extent extent) {
    for (size_t i = 0; i < front->count; i++)
        if (order(front->points[i], extent))
            return true;
    return false;
}

static void add_point(struct front *front, extent_order *outdoes, struct extent extent) {
    if (has_point(front, outdoes, extent))
        return;
    size_t kept = 0;
    for (size_t i = front->count == MOST_POINTS; i < front->count; i++)
        if (!outdoes(extent, front->points[i]))
            front->points[kept++] = front->points[i];
    front->points[kept] = extent;
    front->count = kept + 1;
}

static bool is_near_quick(const struct reach *reach, struct extent extent) {
    return has_point(&reach->quick, no_easier,
                     (struct extent){extent.total / 4, extent.longest / 4, .magnitude = 0});
}

// A time-out on a short input may be an endless loop on one special case, so inputs past it still
// get a moment. Past a longer one they do not: there a brute force may be quick by going wrong.
static bool is_worth_a_probe(const struct reach *reach, struct extent extent, double elapsed) {
    enum { SHORT_INPUT = 8 };
    for (size_t i = 0; i < reach->hard.count; i++)
        if (reach->hard.points[i].longest > SHORT_INPUT && no_easier(extent, reach->hard.points[i]))
            return false;
    return is_near_quick(reach, extent) && reach->probing < 0.2 + elapsed / 20;
}

static double allowance(const struct reach *reach, struct extent extent) {
    const double elapsed = clock_seconds() - reach->start, usual = reach->terms.usual_seconds;
    const bool too_hard = has_point(&reach->hard, no_harder, extent);
    // Until it finishes once, it gets ever easier inputs, and at last all of its time.
    if (reach->finished == 0)
        return reach->time_outs > 0 && elapsed > 3 ? reach->terms.most_seconds
               : too_hard && elapsed > 1           ? 0
                                                   : usual;
    const double mean = reach->total / (double)reach->finished;
    const bool overspent = reach->spent > 1 + elapsed / 3;
    // All but one of its sizes are tiny, and no such input has been too much yet.
    const bool is_lopsided = extent.second > 0 && extent.second < 16 && !too_hard;
    if (has_point(&reach->quick, no_easier, extent) || !(too_hard || overspent) || is_lopsided)
        return MIN(MAX(overspent ? usual / 4 : usual, 4 * mean), reach->terms.most_seconds);
    return is_worth_a_probe(reach, extent, elapsed) ? MIN(0.02 + 3 * reach->shortest[false], usual)
                                                    : 0;
}

struct advice reach_advise(struct reach *reach, struct extent extent, bool may_overrun) {
    pthread_mutex_lock(&reach->lock);
    reach->start = reach->start > 0 ? reach->start : clock_seconds();
    struct advice advice = {0, may_overrun && has_point(&reach->overrun, no_harder, extent)};
    if (!advice.is_past_overrun || is_near_quick(reach, extent))
        advice.seconds = allowance(reach, extent);
    pthread_mutex_unlock(&reach->lock);
    return advice;
}

static void note_finished(struct reach *reach, struct oracle_run run) {
    // If it is slow on every input, it had too little time for those before.
    if (reach->finished++ == 0 && run.seconds > reach->terms.usual_seconds) {
        reach->hard.count = 0;
        reach->spent = 0;
    }
    reach->total += run.seconds;
    reach->shortest[run.forked] = MIN(reach->shortest[run.forked], run.seconds);
    if (run.seconds > reach->terms.quick_seconds + 2 * reach->shortest[run.forked])
        reach->spent += run.seconds;
    else if (run.outcome == SKIP_NONE)
        add_point(&reach->quick, no_easier, run.extent);
}

void reach_note(struct reach *reach, struct oracle_run run) {
    pthread_mutex_lock(&reach->lock);
    reach->refusals += run.outcome == SKIP_REFUSED;
    if (reach->logged < MOST_LOGGED && run.outcome != SKIP_REFUSED)
        reach->log[reach->logged++] = run;
    if (run.outcome == SKIP_NONE || run.outcome == SKIP_REFUSED) {
        note_finished(reach, run);
    } else if (run.outcome == SKIP_OVERRUN) {
        add_point(&reach->overrun, no_harder, run.extent);
    } else if (run.outcome == SKIP_TOO_SLOW && run.seconds > 0) {
        const bool was_probe = has_point(&reach->hard, no_harder, run.extent) &&
                               !has_point(&reach->quick, no_easier, run.extent);
        *(was_probe && reach->finished > 0 ? &reach->probing : &reach->spent) += run.seconds;
        reach->time_outs++;
        // One that is shorter by a few digits would only cost the same time again.
        run.extent.total -= run.extent.total / 8;
        add_point(&reach->hard, no_harder, run.extent);
    }
    pthread_mutex_unlock(&reach->lock);
}

bool reach_has_hole_at(struct reach *reach, struct extent extent, enum skip outcome) {
    enum { FEWEST = 20, FEW_VALUES = 24, SMALL_NUMBER = 100 };
    // A search with pruning is slow on some inputs and quick on their neighbours, but on no tiny
    // one.
    if (outcome == SKIP_TOO_SLOW &&
        (extent.total > FEW_VALUES || extent.longest > 6 || extent.magnitude > SMALL_NUMBER))
        return false;
    size_t near = 0, answered = 0;
    pthread_mutex_lock(&reach->lock);
    for (const struct oracle_run *run = reach->log; run < reach->log + reach->logged; run++)
        if (no_easier(run->extent, extent) && run->extent.longest <= 4 * extent.longest + 4 &&
            (run->outcome != SKIP_NONE || run->is_clean || outcome == SKIP_TOO_SLOW)) {
            near++;
            answered += run->outcome == SKIP_NONE;
        }
    pthread_mutex_unlock(&reach->lock);
    return near >= FEWEST && 5 * answered >= 4 * near;
}

bool reach_is_in_doubt(struct reach *reach) {
    pthread_mutex_lock(&reach->lock);
    const bool in_doubt = reach->finished == 0 && reach->time_outs > 0;
    pthread_mutex_unlock(&reach->lock);
    return in_doubt;
}

bool reach_has_refusals(struct reach *reach) {
    pthread_mutex_lock(&reach->lock);
    const bool any = reach->refusals > 0;
    pthread_mutex_unlock(&reach->lock);
    return any;
}
