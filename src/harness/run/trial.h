// One run of a program on one input, and the judge's verdict on it.
#pragma once

#include "harness/run/program.h"
#include "harness/run/runner.h"

enum verdict {
    VERDICT_AC,
    VERDICT_WA,
    VERDICT_TLE,
    VERDICT_MLE,
    VERDICT_OLE,
    VERDICT_RE,
    VERDICT_CE,
    VERDICT_NONE, // interrupted, or a sanitized run that ended for reasons of the sanitizer's own
};

enum { OUTPUT_LIMIT_MB = 16 };

const char *verdict_name(enum verdict verdict);

static inline bool is_failure(enum verdict verdict) {
    return verdict != VERDICT_AC && verdict != VERDICT_NONE;
}

struct trial {
    enum verdict verdict;
    enum build build;
    struct run_report report;
    struct text output, errors;
};

void trial_free(struct trial *trial);

// Where a sanitizer's report on the program starts in the trial's standard error, or NULL.
const char *sanitizer_report(const struct trial *trial);

// Whether two outputs are the same apart from white space.
bool same_tokens(struct text a, struct text b);

// Where one thread runs a program. Zeroed apart from `program`, it is ready.
struct stand {
    const struct program *program;
    struct runner runners[BUILD_COUNT];
    bool opened[BUILD_COUNT];
};

void stand_close(struct stand *stand);

struct run_limits limits_of(const struct program *program, enum build build);

struct trial run_trial(struct stand *stand, enum build build, struct run_limits limits,
                       struct text input, struct text expected);
