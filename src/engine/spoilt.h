// Tries a checker on outputs that are spoilt on purpose, before what it accepts is trusted.
#pragma once

#include "engine/judge.h"

// What all threads have seen of that.
struct checker_record {
    _Atomic bool has_rejected, seems_swapped;
    _Atomic uint64_t trials, most_tokens;
    // Places where an output that it accepted differs from the answer.
    _Atomic uint64_t places_seen, places_ignored;
};

static inline bool is_proven(const struct checker_record *record) {
    return record->has_rejected && (record->places_seen > 0 || record->places_ignored == 0);
}

// It has accepted this output for the observation's answer. Notes there a fault that shows.
void prove_checker(struct judging judging, struct checker_record *record, struct text output,
                   struct observation *seen);
