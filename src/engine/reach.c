#include "engine/reach.h"

#include "base/clock.h"
#include "base/memory.h"

#include <pthread.h>

enum { MOST_POINTS = 64 };

// Extents of which none is as hard as another in every way.
struct front {
    struct extent points[MOST_POINTS];
    size_t count;
};

struct reach {
    struct reach_terms terms;
    pthread_mutex_t lock;     // guards all below
    struct front quick, hard; // the hardest that it was quick on; the easiest that it failed on
    double start;             // of its first run
    double shortest[2];       // seconds, of a fresh process and of a fork
    double total;             // seconds, of the runs that finished
    double spent;             // seconds, on runs that were not quick
    uint64_t finished, time_outs, refusals;
};

struct reach *reach_new(struct reach_terms terms) {
    struct reach *reach = allocate(1, sizeof *reach);
    *reach = (struct reach){terms, PTHREAD_MUTEX_INITIALIZER,
                            .shortest = {terms.most_seconds, terms.most_seconds}};
    return reach;
}

void reach_free(struct reach *reach) {
    free(reach);
}

typedef bool extent_order(struct extent a, struct extent b);

static bool no_easier(struct extent a, struct extent b) {
    return a.total >= b.total && a.longest >= b.longest && a.magnitude >= b.magnitude;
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

static double allowance(const struct reach *reach, struct extent extent) {
    const double elapsed = clock_seconds() - reach->start, usual = reach->terms.usual_seconds;
    const bool too_hard = has_point(&reach->hard, no_harder, extent);
    // Until it finishes once, it gets ever easier inputs, and at last all of its time.
    if (reach->finished == 0)
        return reach->time_outs > 0 && elapsed > 3 ? reach->terms.most_seconds
               : too_hard                          ? 0
                                                   : usual;
    const double mean = reach->total / (double)reach->finished;
    const bool overspent = reach->spent > 1 + elapsed / 3;
    if (!has_point(&reach->quick, no_easier, extent) && (too_hard || overspent))
        return 0;
    return MIN(MAX(overspent ? usual / 4 : usual, 4 * mean), reach->terms.most_seconds);
}

double reach_allowance(struct reach *reach, struct extent extent) {
    pthread_mutex_lock(&reach->lock);
    reach->start = reach->start > 0 ? reach->start : clock_seconds();
    const double seconds = allowance(reach, extent);
    pthread_mutex_unlock(&reach->lock);
    return seconds;
}

bool reach_covers(struct reach *reach, struct extent extent) {
    pthread_mutex_lock(&reach->lock);
    const bool covered = has_point(&reach->quick, no_easier, extent);
    pthread_mutex_unlock(&reach->lock);
    return covered;
}

static void note_finished(struct reach *reach, struct extent extent, double seconds, bool forked) {
    // If it is slow on every input, it had too little time for those before.
    if (reach->finished++ == 0 && seconds > reach->terms.usual_seconds) {
        reach->hard.count = 0;
        reach->spent = 0;
    }
    reach->total += seconds;
    reach->shortest[forked] = MIN(reach->shortest[forked], seconds);
    if (seconds <= reach->terms.quick_seconds + 2 * reach->shortest[forked])
        add_point(&reach->quick, no_easier, extent);
    else
        reach->spent += seconds;
}

void reach_note(struct reach *reach, struct extent extent, enum skip outcome, double seconds,
                bool forked) {
    pthread_mutex_lock(&reach->lock);
    reach->refusals += outcome == SKIP_REFUSED;
    reach->time_outs += outcome == SKIP_BEYOND_REACH;
    if (outcome == SKIP_NONE || outcome == SKIP_REFUSED) {
        note_finished(reach, outcome == SKIP_NONE ? extent : (struct extent){0}, seconds, forked);
    } else {
        add_point(&reach->hard, no_harder, extent);
        reach->spent += seconds;
    }
    pthread_mutex_unlock(&reach->lock);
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
