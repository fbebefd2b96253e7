// A run of comparisons on all cores, over generated boards, every board of a size, or files.
#pragma once

#include "grid/generate.h"
#include "grid/judge.h"

enum board_source { SOURCE_GENERATOR, SOURCE_EXHAUSTIVE, SOURCE_FILES };

struct compare_plan {
    struct comparison comparison;
    enum board_source source;
    struct board_request request; // an exhaustive run takes its size and set from here
    uint64_t seed;
    uint64_t total;              // boards in all shards; UINT64_MAX if only time ends the run
    uint64_t shard, shard_count; // this run takes board i if i % shard_count == shard
    char *const *files;
    size_t file_count;
    double seconds; // 0: no limit
    size_t jobs;
};

struct board_tally {
    uint64_t judged, skipped;
    uint64_t by_oracle[MAX_SOLVERS], by_word[MAX_WORDS];
};

struct compare_result {
    struct board_tally tally;
    double seconds;
    bool complete; // every board of the plan was visited

    // The earliest disagreement, whatever the number of jobs. It is the last case of `failing`;
    // the others came just before it on the same workspace.
    bool disagreed;
    struct judgement judgement;
    struct input failing;

    char *bad_input; // the message, if a file could not be read to its end
};

struct compare_result run_comparisons(const struct compare_plan *plan);

// How many boards of the plan fall to its shard.
uint64_t shard_size(const struct compare_plan *plan);
