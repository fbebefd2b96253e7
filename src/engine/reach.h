// Which inputs an oracle can answer, as a search finds that out. All threads share one.
#pragma once

#include "engine/observation.h"
#include "engine/test.h"

struct reach_terms {
    double quick_seconds; // a run this long, or not much longer than the oracle's shortest, is free
    double usual_seconds; // how long it gets for an input
    double most_seconds;  // its limit
};

struct reach;

struct reach *reach_new(struct reach_terms terms);
void reach_free(struct reach *reach);

struct advice {
    double seconds;       // that the oracle gets; 0 if it is not worth asking
    bool is_past_overrun; // it has overrun on an input that was no harder
};

struct advice reach_advise(struct reach *reach, struct extent extent, bool may_overrun);

struct oracle_run {
    struct extent extent;
    enum skip outcome; // SKIP_NONE if it answered
    double seconds;    // 0 if it was not asked
    bool forked;
    bool is_clean; // no overrun can have gone unseen
};

void reach_note(struct reach *reach, struct oracle_run run);

// Whether it answers nearly all inputs that are a little harder than this one, on which it was too
// slow or overran. Size is then not the reason.
bool reach_has_hole_at(struct reach *reach, struct extent extent, enum skip outcome);

// Whether it has run out of time, and never yet finished. It then gets its whole limit soon.
bool reach_is_in_doubt(struct reach *reach);

// Whether it has ever exited with status 77.
bool reach_has_refusals(struct reach *reach);
