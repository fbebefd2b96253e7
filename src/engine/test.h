// An input for somebody's program, and the output that is expected of it.
#pragma once

#include "base/seen.h"
#include "base/text.h"

// How hard an input is for a brute force.
struct extent {
    uint64_t total;     // values in all
    uint64_t longest;   // values in its largest case
    uint64_t magnitude; // of its largest number
    uint64_t second;    // the next largest size after `longest`, such as the queries beside a tree
};

// Zeroed, it is empty. It owns all that it points to, but for the paths.
struct test {
    struct text input;
    struct text expected; // has no bytes unless it came with an answer, or has been given one
    size_t cases;         // 0 if there is nothing to run
    size_t skipped;       // cases left out because no oracle reached them
    size_t size;          // in the problem's own unit, such as cells
    size_t wrong_line;    // of `expected`, from 1, if a failing run printed something else there

    struct extent extent;
    bool may_outgrow_oracle;     // it was not made with the oracle's arrays in mind
    bool is_leaning;             // its generator's draws were biased, so it may not be valid
    bool may_be_message;         // a generator printed it, and it starts as a sentence does
    const struct attack *attack; // that it was built as, or NULL
    const char *input_path, *answer_path; // of a known test, or NULL

    // The input as its problem knows it, which is what gets shrunk and shown.
    void *form;
    void (*free_form)(void *form);
};

void test_free(struct test *test);

static inline uint64_t test_hash(const struct test *test) {
    return fingerprint(test->input.bytes, test->input.size);
}

// Gives what `from` held, and leaves it empty.
static inline struct test test_take(struct test *from) {
    const struct test taken = *from;
    *from = (struct test){0};
    return taken;
}
