// Which inputs an oracle can answer, as a search finds that out. All threads share one.
#pragma once

#include "engine/test.h"

struct reach_terms {
    double quick_seconds; // a run this long, or not much longer than the oracle's shortest, is free
    double usual_seconds; // how long it gets for an input
    double most_seconds;  // its limit
};

struct reach;

struct reach *reach_new(struct reach_terms terms);
void reach_free(struct reach *reach);

// How long the oracle gets for an input; 0 if it is not worth asking.
double reach_allowance(struct reach *reach, struct extent extent);

// Whether it has been quick on an input at least as hard.
bool reach_covers(struct reach *reach, struct extent extent);

// How a run of the oracle ended: SKIP_NONE if it answered.
void reach_note(struct reach *reach, struct extent extent, enum skip outcome, double seconds,
                bool forked);

// Whether it has run out of time, and never yet finished. It then gets its whole limit soon.
bool reach_is_in_doubt(struct reach *reach);

// Whether it has ever exited with status 77.
bool reach_has_refusals(struct reach *reach);
